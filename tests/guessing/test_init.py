"""`journal init` guesses the other settings, and takes care of the folder."""

import pytest

from tests.guessing.first_run import found, init, settings_file, turn_on, xp


def test_it_ends_with_the_sessions_the_party_and_the_totals(logs):
    lines = logs("XP: 1,200 each", "XP: 50 each").run("init").out.splitlines()
    assert lines[1:4] == [
        "Sessions: 2, from sessions/1.md to sessions/2.md",
        "Party: Ana and Bo",
        "Totals, in XP: Ana 1,250, Bo 1,250",
    ]


def test_an_entry_has_its_evidence_and_an_example(logs):
    settings = init(logs("XP: 20 each\n\nXP: 30 each", "XP: 50 each"))
    assert "3 lines in 2 logs" in settings
    assert "sessions/1.md:1: XP: 20 each" in settings


def test_settings_that_exist_are_not_changed(logs):
    saga = logs("XP: 20 each", "XP: 50 each").put("campaign.yaml", "title: Mine")
    out = saga.run("init").out
    assert settings_file(saga).read_text().strip() == "title: Mine"
    assert '- "XP: {award} each"' in out
    assert "title:" not in out
    assert "Ana 70" in out


def test_a_second_run_has_nothing_to_add(logs):
    saga = logs("Present: Ana\n\nXP: 20 each", "Present: Ana, Bo\n\nXP: 50 each")
    init(saga)
    assert "nothing to add" in saga.run("init").out


def test_no_secret_is_quoted_or_counted(logs):
    saga = logs("%% XP: 900 each for the lich %%\n\nXP: 20 each %% lich %%", "---\narc: lich\n---\nXP: 50 each")
    saga.put("GM/Session 3.md", "XP: 70 each for the lich").put("sessions/4.md", "---\narc: lich\n---\n")
    assert "lich" not in init(saga)
    assert xp(saga)["Ana"] == 70


@pytest.mark.parametrize("title", ['A: "B" #c', "100%% <!-- x", "yes", "[a]\u2028b"])
def test_any_title_is_quoted_safely(campaign, title):
    saga = campaign().put("sessions/1.md", "XP: 5 each, `%%` \x85notes: all\n")
    (saga.root / "hugo.toml").write_text(f"title = '{title}'", "utf-8")
    assert "From Hugo's settings" in init(saga)
    assert found(saga)["problems"] == []


def test_the_language_comes_from_the_words(logs):
    assert "\nlanguage: de\n" in init(logs("Wir sind mit der Fähre und dem Esel auf die Insel."))


def test_attendance_and_dates_under_the_gms_own_keys(logs):
    keys = "---\nplayed_on: 2026-03-{}\nat_the_table: [{}]\n---\nXP: 50 each"
    saga = logs(keys.format(14, "Ana, Bo"), keys.format(21, "Ana"), party=())
    init(saga)
    assert xp(saga) == {"Ana": 100, "Bo": 50}
    assert found(saga)["sessions"][1]["date"] == "2026-03-21"


def test_logseq_properties(campaign):
    page = "- present:: [[Ana]], [[{}]]\n- The fen\n\t- xp:: {}\n"
    saga = campaign(">>> logseq/config.edn\n{:publishing/all-pages-public? true}")
    saga.put("pages/Session 1.md", page.format("Bo", 40)).put("pages/Session 2.md", page.format("Cy", 10))
    init(saga)
    assert xp(saga) == {"Ana": 50, "Bo": 40, "Cy": 10}


def test_the_party_is_the_notes_that_name_a_player(logs):
    saga = logs("Rain.", party=()).write(">>> Cast/Ana.md\n---\nplayer: Dana\n---\n>>> Cast/Miller.md")
    init(saga)
    assert found(saga)["party"] == ["Ana"]


def test_without_names_one_ledger_stands_for_the_party(logs):
    saga = logs("XP: 20 each", "XP: 50 each", party=())
    init(saga)
    assert xp(saga) == {"The party": 70}


def test_marks_are_kept_and_unmarked_logs_are_only_offered(logs):
    saga = logs("Rain.", "Sun.").put("Mill.md", "---\npublish: true\n---\n")
    assert "2 logs without a mark" in saga.run("init").out
    assert "\nnotes: marked\n" in settings_file(saga).read_text("utf-8")
    assert found(saga)["sessions"] == []
    turn_on(saga, "public:")
    assert len(found(saga)["sessions"]) == 2


def test_logs_in_an_unusual_folder(campaign):
    saga = campaign(">>> Tale/Chapter 1.md\n>>> Tale/Chapter 2.md\n>>> Keep/Room 1.md\n>>> Keep/Room 2.md")
    init(saga)
    assert [session["path"] for session in found(saga)["sessions"]] == ["Tale/Chapter 1.md", "Tale/Chapter 2.md"]


def test_several_campaigns_are_named_and_one_can_be_chosen(campaign):
    saga = campaign("".join(f">>> {name}/sessions/{n}.md\n" for name in ("Fen", "Isle") for n in (1, 2)))
    out = saga.run("init").out
    assert "Fen/sessions: 2 sessions" in out
    assert "Isle/sessions: 2 sessions" in out
    turn_on(saga, "sessions: [Isle/sessions]")
    assert [session["path"] for session in found(saga)["sessions"]] == ["Isle/sessions/1.md", "Isle/sessions/2.md"]


def test_it_does_not_override_the_settings_of_a_campaign_inside(campaign):
    saga = campaign(">>> Fen/campaign.yaml\nsecret: [Plot.md]\n>>> Fen/Plot.md")
    run = saga.run("init")
    assert run.status == 1
    assert 'journal init "Fen"' in run.err
    assert not settings_file(saga).exists()


def test_it_does_not_replace_settings_that_were_only_renamed(logs):
    saga = logs("Rain.").put("campaign (1).yaml", "secret: [party]")
    assert saga.run("init").status == 1
    assert not settings_file(saga).exists()


def test_a_first_build_says_what_is_not_shown_and_points_to_init(logs):
    saga = logs("XP: 20 each").put("Ogre.md", "```statblock\nname: Ogre\n```\n```dataviewjs\nx\n```\n")
    out = saga.build().out
    assert "Not shown: 1 query and 1 stat block." in out
    assert out.count("Next") == 1
    assert "Next: run `journal init" in out


def test_many_kinds_of_warning_are_folded_to_one_of_each(logs):
    saga = logs("\n".join(f"[[Gone {n}]] ![[gone{n}.png]]" for n in range(30)))
    run = saga.build()
    assert len(run.err.splitlines()) < 15
    assert "`journal check --all` lists them" in run.err
    assert len(saga.run("check", "--all").warnings) == 60


def test_a_build_after_init_points_to_the_guess_that_is_turned_off(logs):
    saga = logs("Party XP: 900", "Party XP: 300")
    init(saga)
    assert "Next, to get ledgers: turn on the pattern" in saga.build().out


@pytest.mark.parametrize("first", ["xp: 5\n---\n", "---\nXP: 5 each"])
def test_a_log_that_only_another_key_numbers_is_kept_beside_logs_with_events(logs, first):
    saga = logs().put("sessions/Fog.md", f"---\nsession: 1\n{first}")
    saga.put("sessions/Rain.md", "---\nlevel: 2\nsession_number: 2\n---\n")
    assert "\n    session_number: session\n" in init(saga)
    assert [session["number"] for session in found(saga)["sessions"]] == ["1", "2"]
    assert xp(saga)["Ana"] == 5


def test_a_key_that_would_renumber_other_sessions_is_only_offered(logs):
    saga = logs().put("sessions/Fog.md", "---\nsession: 1\nsession_number: 41\nxp: 5\n---\n")
    saga.put("sessions/Rain.md", "---\nsession_number: 42\n---\n")
    assert init(saga).count("# session_number: session") == 1
    assert [session["number"] for session in found(saga)["sessions"]] == ["1"]


def test_one_ledger_stands_for_an_unknown_party_whatever_words_the_pattern_has(logs):
    saga = logs("XP on the whole: 20 each", "XP on the whole: 50 each", party=())
    init(saga)
    assert xp(saga) == {"The party": 70}
