from functools import partial

import pytest

LEVELS = [0, 300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000, 85000, 100000, 120000, 140000, 165000, 195000]
LEVELS += [225000, 265000, 305000, 355000]
PRICES = [10, 25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000]
PRICES += [15000, 18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000]


@pytest.fixture
def play(play):
    return partial(play, system="dnd5e")


def amounts(saga, name="Ana"):
    return [row["amount"] for row in saga.rows(name)]


def test_every_level_starts_at_its_figure(play):
    starts = {f"At{xp}": f"{{xp: {xp}}}" for least in LEVELS[1:] for xp in (least - 1, least)}
    levels = play(party="[]", Top="{xp: 999999}", **starts).totals("level")
    assert [(levels[f"At{xp - 1}"], levels[f"At{xp}"]) for xp in LEVELS[1:]] == [(n, n + 1) for n in range(1, 20)]
    assert levels["Top"] == 20


def test_every_challenge_rating_has_its_price(play):
    events = "\n".join(f"{{defeat: foe, cr: {cr}}}\nday: cr {cr}" for cr in [0, "1/8", 0.25, "½", *range(1, 31)])
    assert amounts(play(events, party="[Ana]")) == PRICES


@pytest.mark.parametrize(
    ("details", "words"),
    [("cr: 31", "no challenge rating 31"), ("cr: 1/3", "rating 1/3"), ("cr: -1", "rating -1"), ("count: 2", "needs")],
)
def test_a_foe_without_a_price_is_an_error(play, details, words):
    run = play(f"{{defeat: rat, cr: 0}}\n{{defeat: foe, {details}}}").refusal()
    assert run.errors == ["sessions/1.md:4"] and words in run.err


def test_xp_replaces_the_rating(play):
    assert amounts(play("{defeat: lich, cr: 21, xp: 41000, count: 2}", "{defeat: frog, xp: 0}")) == [41000, 0]


def test_adjacent_defeats_are_divided_once(play):
    saga = play("{defeat: bandit, cr: 1/8, note: he fled}\n{defeat: mastiff, cr: 1/8, count: 3}")
    (row,) = saga.rows("Ana")
    assert (row["amount"], row["source"]) == (50, "sessions/1.md:3")
    assert row["reason"] == "Overcame bandit and mastiff × 3"
    assert row["working"] == [
        "25 (bandit, CR 1/8) + 3 × 25 (mastiff, CR 1/8) = 100; among 2 = 50",
        "Defeated bandit (he fled)",
    ]


def test_another_event_other_characters_or_a_new_session_end_an_encounter(play):
    foe = "{defeat: bandit, cr: 1/8}"
    saga = play(f"{foe}\nloot: 1\n{foe}\n{{defeat: rat, cr: 0, who: Ana}}\n{foe}", foe)
    assert amounts(saga) == [12, 12, 10, 12, 12]


def test_naming_everyone_present_continues_the_encounter(play):
    assert amounts(play("{defeat: a, cr: 1/8}\n{defeat: b, cr: 1/8, who: [Bo, Ana]}")) == [25]


def test_a_secret_foe_leaves_no_trace_in_its_encounter(play):
    first, last = "{defeat: a, cr: 1/8}", "{defeat: b, cr: 1/8}"
    assert play(f"{first}\n{{defeat: spy, cr: 1, secret: true}}\n{last}").site() == play(f"{first}\n{last}").site()


def test_a_companion_is_in_the_divisor_only_when_taking_part(play):
    saga = play("{defeat: ogre, cr: 2}\n{defeat: ogre, cr: 2, who: [Ana, Bo]}")
    saga.put("party/Wat.md", "---\nnpc: true\n---")
    assert (amounts(saga), amounts(saga, "Wat")) == ([150, 225], [150])


@pytest.mark.parametrize(("absent", "totals", "warnings"), [("Bo", [450, 225], 0), ("Ana, Bo", [0, 0], 1)])
def test_the_absent_are_not_in_the_divisor(play, absent, totals, warnings):
    saga = play(rules="{absent: 50%}")
    saga.put("sessions/1.md", f"---\nabsent: [{absent}]\nevents: [{{defeat: ogre, cr: 2}}]\n---")
    assert list(saga.totals().values()) == totals
    assert len(saga.build().warnings) == warnings


def test_a_starting_level_brings_its_xp(play):
    saga = play(Ana="{level: 20}", Bo="{level: 3, xp: 1000}", Cy="{level: 1}")
    assert saga.totals() == {"Ana": 355000, "Bo": 1000, "Cy": 0}


@pytest.mark.parametrize(("start", "words"), [("{level: 21}", "end at 20"), ("{level: 5, xp: 0}", "milestone: 5")])
def test_an_impossible_start_is_an_error(play, start, words):
    run = play(Ana=start).refusal()
    assert run.errors == ["party/Ana.md:2"] and words in run.err


def test_a_milestone_past_the_top_takes_an_override(play):
    assert "levels end at 20" in play("milestone: 21").refusal().err
    assert play("{milestone: 21, override: epic}").sheet("Ana")["level"] == 21
