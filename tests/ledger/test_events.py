import pytest


def test_awards_splits_and_corrections(play):
    saga = play("award: 300\nsplit: 101\n{award: -3, who: Ana, note: miscounted}\nsplit: -101")
    assert saga.totals() == {"Ana": 297, "Bo": 300}
    assert [(row["reason"], row["working"], row["source"]) for row in saga.rows("Ana")][1:3] == [
        ("Shared award", ["101 shared; among 2 = 50 (50.5 rounded down)"], "sessions/1.md:4"),
        ("miscounted", ["−3 corrected"], "sessions/1.md:5"),
    ]


@pytest.mark.parametrize(("rounding", "shares"), [("down", [0, 0, 0]), ("nearest", [0, 1, -1]), ("up", [1, 1, -1])])
def test_rounding_mirrors_negative_amounts(play, rounding, shares):
    saga = play("split: 1\nsplit: 2\nsplit: -2", rules=f"{{rounding: {rounding}}}", party="[A, B, C, D]")
    assert [row["amount"] for row in saga.rows("A")] == shares


def test_arithmetic_is_exact_at_the_limit(play):
    assert play("split: 999999999999", party="[A, B, C]").sheet("A")["xp"] == 333333333333


def test_a_rule_changes_only_what_follows(play):
    assert play("split: 1\n{rule: Rounding, to: UP}\nsplit: 1").totals() == {"Ana": 1, "Bo": 1}
    assert play("{rule: roundin, to: up}\n{rule: rounding, to: odd}").refusal().errors == [
        "sessions/1.md:3",
        "sessions/1.md:4",
    ]


def test_pending_xp_waits_for_the_adventures_end_and_follows_a_leaver(play):
    first = "{award: 5, pending: yes}\n{split: 20, pending: true, note: the camp}\nleave: Bo"
    assert play(first).totals("pending") == {"Ana": 15, "Bo": 15}
    assert play(first, "day: 2").totals() == {"Ana": 0, "Bo": 0}
    for closing in ("end: The Fen", "end:", "begin: Next"):
        saga = play(first, closing)
        assert (saga.totals(), saga.totals("pending")) == ({"Ana": 15, "Bo": 15}, {"Ana": 0, "Bo": 0})
    row = saga.rows("Bo")[1]
    assert (row["session"], row["reason"], row["source"]) == ("2", "the camp", "sessions/1.md:4")


def test_end_names_an_adventure_that_opened_by_itself(play):
    assert "The Fen" in play("{award: 5, pending: true}", "end: The Fen").text("sessions.html")


def test_attendance(campaign):
    saga = campaign("""
        >>> campaign.yaml
        party: [Ana, Bo, Cy]
        >>> sessions/1.md
        ---
        absent: Bo
        events: [award: 1, {award: 10, who: Bo}]
        ---
        >>> sessions/2.md
        ---
        party: [Bo, Cy]
        events: [award: 100, join: Cy, award: 1000, leave: Bo, award: 10000]
        ---
        >>> sessions/3.md
        ---
        events: [award: 100000, join: Bo, award: 1000000]
        ---
    """)
    assert saga.totals() == {"Ana": 1100001, "Bo": 1001110, "Cy": 1111000}


@pytest.mark.parametrize("roster", ["party: [Anna]", "absent: [Boo]", "party: [Bo]"])
def test_a_roster_that_cannot_be_right_is_an_error(play, roster):
    saga = play("leave: Bo").put("sessions/2.md", f"---\n{roster}\nxp: 5\n---")
    assert [place.partition(":")[0] for place in saga.refusal().errors] == ["sessions/2.md"]


def test_nobody_present_is_a_warning(play):
    saga = play().put("sessions/1.md", "---\nparty: []\nevents: [split: 9]\n---")
    assert saga.build().warnings == ["sessions/1.md:3"]
    assert saga.totals() == {"Ana": 0, "Bo": 0}


def test_blocks_follow_the_front_matter_and_show_in_place(play):
    story = "Before.\n\n```events\n- {spend: 2, who: Ana, note: a bribe}\n```\n\nAfter."
    saga = play().put("sessions/1.md", f"---\nevents: [award: 1]\nxp: 10\n---\n{story}")
    assert [row["balance"] for row in saga.rows("Ana")] == [10, 11, 9]
    text = saga.text("sessions/1.html")
    assert text.rindex("Before.") < text.index("a bribe") < text.rindex("After.")


def test_expect_warns_once_for_each_new_gap(play):
    saga = play("award: 100\nexpect: 100\nexpect: 90\naward: 10\nexpect: 100\nexpect: 110\n{expect: 100, who: Bo}")
    run = saga.build()
    assert run.warnings == ["sessions/1.md:5", "sessions/1.md:9"]
    assert "Ana has 100 (10 more) and Bo has 100 (10 more)" in run.err
    assert saga.totals() == {"Ana": 110, "Bo": 110}


def test_override_lets_a_refused_event_through_and_the_ledger_shows_why(play):
    assert play("{spend: 5, who: Ana}").refusal().errors == ["sessions/1.md:3"]
    saga = play("{spend: 5, who: Ana, override: on credit}")
    assert saga.rows("Ana")[0]["working"][-1] == "The GM's ruling: on credit"
    assert "on credit" in saga.text("party/ana.html")
    assert play("{spend: 5, who: Ana, override: no}").refusal().errors == ["sessions/1.md:3"]


def test_each_mistake_gets_its_place_its_line_and_a_mend(play):
    run = play("awrad: 5\n{award: 5, who: Anna}\n{award: 5, pendng: true}\n{award: 5, split: 5}\nspend: 5").refusal()
    assert run.errors == [f"sessions/1.md:{line}" for line in range(3, 8)]
    assert "1.md:4:21: error: nobody in the party is called “Anna”\n      - {award: 5, who: Anna}\n" in run.err
    assert all(f"Did you mean “{meant}”?" in run.err for meant in ("award", "Ana", "pending"))


def test_a_malformed_event_hides_only_the_overdrafts_that_it_might_explain(play):
    run = play("{award: ten, who: Ana}\n{spend: 5, who: Ana}\n{spend: 5, who: Bo}\n{spend: 6, who: Bo}").refusal()
    assert run.errors == ["sessions/1.md:3", "sessions/1.md:5", "sessions/1.md:6"]
