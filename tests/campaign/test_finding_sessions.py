"""Sessions in other folders, under other names and by other keys, and numbers that start again."""

import json

import pytest

ANA = ">>> campaign.yaml\nparty: [Ana]\n"


def log(path, *keys, story=""):
    return "\n".join([f">>> {path}", "---", *keys, "---", story, ""])


def found(saga, key="number"):
    return [session[key] for session in json.loads(saga.run("check", "--format", "json").out)["sessions"]]


@pytest.mark.parametrize(
    ("path", "number"),
    [
        ("Sitzungen/3.md", "3"),
        ("Sesiones/Acto 1, Sesio\u0301n 3.md", "3"),
        ("Seances/3e séance.md", "3"),
        ("notes/Sessão 3.md", "3"),
        ("sessions/Session 8 - 9.md", "8-9"),
        ("sessions/Session 8 - 9 - Fog.md", "8-9"),
        ("sessions/Session 2 - 3 Goblins.md", "2"),
    ],
)
def test_a_number_from_a_name(campaign, path, number):
    assert found(campaign(log(path))) == [number]


def test_translated_folders_take_nothing_from_a_campaign_that_has_its_own(campaign):
    saga = campaign(log("party/Ana.md") + log("Grupo/Bo.md") + log("sessions/1.md", "events: [split: 10]"))
    saga.write(log("Séances/2.md"))
    assert (saga.totals(), found(saga)) == ({"Ana": 10}, ["1"])


def test_a_translated_folder_leaves_out_loose_notes_unless_they_have_events(campaign):
    saga = campaign(ANA + log("resoconti/sessione-1.md", "xp: 1") + log("idee/sessione-2-idee.md"))
    assert found(saga) == ["1"]
    assert saga.write(log("idee/sessione-2-idee.md", "xp: 2")).totals() == {"Ana": 3}


def test_a_session_key_counts_only_where_nothing_else_is_a_session(campaign):
    saga = campaign(log("Fog.md", "session: 2") + log("Rain.md", "sessionNumber: 1"))
    assert found(saga, "path") == ["Rain.md", "Fog.md"]
    assert found(saga.write(log("sessions/7.md"))) == ["7"]


def test_both_kinds_of_key_make_sessions_though_only_one_log_has_events(campaign):
    saga = campaign(ANA + log("Fog.md", "session: 1", "xp: 5") + log("Rain.md", "session_number: 2"))
    assert found(saga, "path") == ["Fog.md", "Rain.md"]
    assert saga.totals() == {"Ana": 5}


def test_posts_are_sessions_by_their_titles_or_else_by_their_dates(campaign):
    saga = campaign(log("_posts/2026-01-01-fog.md") + log("_posts/2026-02-01-rain.md"))
    assert found(saga, "date") == ["2026-01-01", "2026-02-01"]
    assert found(saga.write(log("_posts/2026-03-01-sun.md", "title: Session 1 - Sun")), "title") == ["Sun"]


def test_a_likely_folder_is_no_more_than_a_guess(campaign):
    assert found(campaign(log("Journal/01 Fog.md") + log("Journal/02 Rain.md") + log("Journal/Map.md"))) == ["1", "2"]
    assert found(campaign(log("Chronicles/312 The Flood.md") + log("Chronicles/340 The Fire.md"))) == []
    assert campaign(ANA + log("Logs/1.md", "xp: 5") + log("Logs/2.md")).totals() == {"Ana": 0}


def test_usual_keys_and_a_first_line_give_dates(campaign):
    saga = campaign(
        log("sessions/1.md", "date: 2026-09-09", "session_date: 25/01/2026")
        + log("sessions/2.md", story="# Fog\n**05/02/2026**")
        + log("sessions/3.md", "pubDate: 2026-03-01")
        + log("sessions/4.md", story="1492-03-04")
        + log("sessions/5.md", story="2026-03-04 was the day that the bridge fell.")
    )
    assert found(saga, "date") == ["2026-01-25", "2026-02-05", "2026-03-01", None, None]


def test_a_hint_that_would_reorder_events_is_passed_over(campaign):
    first = log("sessions/2026-01-01.md", "session_number: 2", "xp: 1")
    assert found(campaign(ANA + first + log("sessions/2026-02-01.md", "session_number: 1"))) == [None, None]
    assert found(campaign(ANA + first + log("sessions/2026-02-01.md", "session_number: 3"))) == ["2", "3"]


TWO_RUNS = log("sessions/Isle/1.md", "xp: 1") + log("sessions/Isle/2.md") + log("sessions/Fen/1.md", "xp: 10")


def test_events_in_two_runs_need_a_choice(campaign):
    assert 'sessions: ["sessions/Fen", "sessions/Isle"]' in campaign(ANA + TWO_RUNS).refusal().err


@pytest.mark.parametrize(
    ("setting", "numbers", "xp"),
    [("[Isle, Fen]", ["1", "2", "1"], 11), ("[Fen, Isle]", ["1", "1", "2"], 11), ("sessions/Fen", ["1"], 10)],
)
def test_runs_are_joined_or_chosen_by_the_setting(campaign, setting, numbers, xp):
    saga = campaign(f"{ANA}sessions: {setting}\n{TWO_RUNS}")
    assert (found(saga), saga.totals(), saga.build().err) == (numbers, {"Ana": xp}, "")


def test_the_next_log_follows_the_last_run(campaign):
    assert campaign(f"{ANA}sessions: [Isle, Fen]\n{TWO_RUNS}").run("session").out.endswith("Fen/2.md\n")


def test_a_secret_log_starts_no_run(campaign):
    saga = campaign(ANA + log("sessions/1.md", "xp: 1") + log("sessions/2.md") + log("sessions/prep/1.md"))
    assert saga.run("session").out.endswith("sessions/3.md\n")


def test_numbers_that_run_on_across_folders_are_one_run(campaign):
    saga = campaign(ANA + log("sessions/b/1.md", "xp: 1") + log("sessions/a/2.md", "xp: 1"))
    assert (found(saga), saga.build().err) == (["1", "2"], "")


def test_runs_in_one_folder_are_told_apart_by_name_and_by_date(campaign):
    names = ["2020-01-01-session-1", "2020-02-01-session-2", "2024-01-01-session-1", "2024-03-01-session-2"]
    names += ["2024-02-01-isle-session-1"]
    saga = campaign("".join(log(f"_posts/{name}.md") for name in names))
    assert found(saga, "path") == [f"_posts/{name}.md" for name in names]
    assert found(saga.put("campaign.yaml", "sessions: _posts/*-isle-*")) == ["1"]


def test_an_index_orders_logs_without_numbers(campaign):
    index = ">>> Adventure Log/index.md\n[[Rain]], then [fog](Fog.html)\n"
    saga = campaign(ANA + index + log("Adventure Log/Fog.md", "xp: 2") + log("Adventure Log/Rain.md", "xp: 1"))
    assert [row["amount"] for row in saga.rows("Ana")] == [1, 2]
    assert "add a link" in saga.run("session").err


def test_an_index_places_an_interlude_but_makes_no_session_of_a_handout(campaign):
    index = ">>> sessions/index.md\n[[1]] [[Feast]] [[2]] [[Rules]]\n"
    saga = campaign(index + "".join(log(f"sessions/{name}.md") for name in ("1", "2", "Feast", "Rules")))
    assert found(saga, "title") == ["1", "Feast", "2"]


def test_party_notes_names_a_folder(campaign):
    saga = campaign(">>> campaign.yaml\nparty-notes: Crew/Cast\n>>> Crew/Cast/Ana.md\n>>> Crew/Cast/Pets/Rex.md")
    assert list(saga.totals()) == ["Ana"]


def test_pubdate_is_a_doubt_only_to_hugo(campaign):
    saga = campaign(log("sessions/1.md", "pubDate: 2026-03-01"))
    assert found(saga, "date") == ["2026-03-01"]
    assert saga.put("../hugo.toml", 'title = "Saga"').refusal().errors == ["sessions/1.md:2"]


def test_a_number_at_the_end_of_a_title_is_not_said_twice(campaign):
    saga = campaign(">>> sessions/2.md\n# The Fen – Session 02\n>>> sessions/3.md\n# Back to session 3")
    assert found(saga, "title") == ["The Fen", "Back to session 3"]
