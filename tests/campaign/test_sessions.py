import pytest


def order(campaign, logs, settings=""):
    saga = campaign(f">>> campaign.yaml\nparty: [Ana]\n{settings}")
    for path, front_matter in logs.items():
        saga.put(path, f"---\n{front_matter}\nxp: 1\n---")
    return [row["session"] for row in saga.rows("Ana")]


@pytest.mark.parametrize(
    ("path", "label"),
    [
        ("sessions/025 - Title.md", "25"),
        ("Session Notes/2026/Session 8b and 9 - The 3 Towers.md", "8b"),
        ("session_logs/Session 16.5 Interlude.md", "16.5"),
        ("_posts/2016-07-22-saga-session-04.markdown", "4"),
        ("Adventure-Log/Act 2, Session #7.md", "7"),
        ("01 Recaps/s01e02.md", "S1E2"),
        ("sessions/2026-03-01 12 Fog.md", "12"),
        ("sessions/Session 2026-03-01.md", "2026-03-01"),
        ("sessions/1 March 2026.md", "2026-03-01"),
        ("sessions/3-2026-03-01.md", "3"),
        ("sessions/session-5/index.md", "5"),
        ("sessions/01-fen/index.md", "1"),
        ("sessions/5th Session - 3 Goblins.md", "5"),
        ("Diary/7.md", "7"),
    ],
)
def test_a_number_or_date_from_the_file_name(campaign, path, label):
    assert order(campaign, {path: ""}, "sessions: Diary") == [label]


def test_without_a_folder_the_whole_word_session_makes_one(campaign):
    assert "Found 1 session," in campaign(">>> Session 2.md\n>>> Possession 2.md").build().out


def test_a_log_of_two_sessions_is_named_once_and_followed_by_the_next(campaign):
    saga = campaign(">>> sessions/Session 8b and 9 - Fog.md")
    assert "Session 8b and 9: Fog" in saga.text("sessions/session-8b-and-9-fog.html")
    assert saga.run("session", "--title", "Rain").out.endswith("Session 10 - Rain.md\n")


def test_natural_order(campaign):
    labels = ["0", "2", "8-9", "10", "16", "16.5", "17", "23a", "23b", "100"]
    assert order(campaign, {f"sessions/{label}.md": "" for label in labels}) == labels


def test_the_key_beats_the_file_name_and_the_type_beats_the_folder(campaign):
    assert order(campaign, {"sessions/1.md": "session: 9", "lore/Fog.md": "type: Session\nsession: 3"}) == ["3", "9"]


def test_one_with_only_a_date_follows_the_last_numbered_on_or_before_it(campaign):
    logs = {
        "sessions/1.md": "date: 2026-01-10",
        "sessions/2.md": "",
        "sessions/3.md": "date: 25/02/2026",
        "sessions/Prologue.md": "date: 2026-1-1",
        "sessions/Feast.md": "date: 10 January 2026",
        "sessions/Coda.md": "date: Sunday, March 1st, 2026 19:30",
    }
    assert order(campaign, logs) == ["2026-01-01", "1", "2026-01-10", "2", "3", "2026-03-01"]


def test_with_no_date_to_go_by_it_comes_first_and_the_gm_is_told(campaign):
    assert order(campaign, {"sessions/1.md": "", "sessions/2026-03-01.md": ""}) == ["2026-03-01", "1"]
    assert campaign(">>> sessions/1.md\n>>> sessions/2026-03-01.md").build().warnings == ["sessions/2026-03-01.md:1"]


@pytest.mark.parametrize("typed", ["05/02/2026", "29/02/2025", "2017-03-??", "last Tuesday"])
def test_an_unsure_date_is_shown_as_typed_with_a_warning(campaign, typed):
    saga = campaign(f">>> sessions/1.md\n---\ndate: {typed}\n---")
    assert saga.build().warnings == ["sessions/1.md:2"]
    assert typed in saga.text("sessions/1.html")


def test_an_unsure_date_is_an_error_only_where_the_order_depends_on_it(campaign):
    saga = campaign(">>> sessions/Fog.md\n---\ndate: 05/02/2026\n---\n>>> sessions/1.md\n---\ndate: 2026-01-01\n---")
    saga.build()
    assert saga.put("sessions/2.md", "---\ndate: 2026-03-01\n---").refusal().errors == ["sessions/Fog.md:2"]


def test_a_shared_number_is_an_error_only_with_events(campaign):
    saga = campaign(">>> campaign.yaml\nparty: [Ana]\n>>> sessions/1 a.md\n>>> sessions/01 b.md")
    assert len(saga.build().warnings) == 1
    assert "01 b.md" in saga.put("sessions/1 a.md", "---\nxp: 1\n---").refusal().err


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("sessions/Interlude.md", "---\nxp: 5\n---"),
        ("lore/Mill.md", "---\nevents: [award: 5]\n---"),
        ("lore/Mill.md", "```events\n- award: 5\n```"),
        ("party/Ana.md", "---\nevents: [award: 5]\n---"),
        ("old/Session 2.md", "---\nxp: 5\n---"),
    ],
)
def test_events_outside_a_session_are_an_error(campaign, path, text):
    saga = campaign(">>> campaign.yaml\nparty: [Ana]\n>>> sessions/1.md").put(path, text)
    assert saga.refusal().errors == [f"{path}:2"]


def test_lore_and_monsters_may_use_the_same_keys(campaign):
    saga = campaign("""
        >>> campaign.yaml
        party: [Ana]
        >>> History.md
        ---
        events: [The Flood, {year: 312, what: The Fire}]
        ---
        >>> Ogre.md
        ---
        cr: 2
        xp: 450
        ---
    """)
    assert saga.build().err == ""
