"""Cypher: earning and spending XP, and the two splits."""

import pytest

from tests.systems.shown import notices


@pytest.fixture
def game(play):
    return lambda *sessions, split="none", **starts: play(
        *sessions, system="cypher", rules=f"{{xp-split: {split}}}", **starts
    )


def purses(saga, name="Ana"):
    sheet = saga.sheet(name)
    assert sheet["play-xp"] + sheet["advancement-xp"] == sheet["xp"]
    return sheet["play-xp"], sheet["advancement-xp"]


@pytest.mark.parametrize(
    ("event", "ana", "bo"),
    [
        ("{intrusion: out of ammo, who: Ana}", 1, 0),
        ("{intrusion: out of ammo, who: Ana, to: Bo}", 1, 1),
        ("intrusion: the bridge falls", 1, 1),
        ("{intrusion: rain, who: Ana, to: Ana, override: she is alone}", 2, 0),
        ("story: 2", 2, 2),
        ("{arc: 1, who: Bo}", 0, 1),
    ],
)
def test_earning(game, event, ana, bo):
    assert game(event).totals() == {"Ana": ana, "Bo": bo}


def test_the_second_xp_of_an_intrusion_goes_to_someone_else(game):
    assert "another character" in game("{intrusion: rain, who: Ana, to: Ana}").refusal().err


@pytest.mark.parametrize(
    ("use", "cost"),
    [("reroll: 1", 1), ("reroll: 2", 2), ("intrude: a branch", 1), ("lucky-shot: the ghost", 1), ("spend: 3", 3)],
)
def test_each_use_takes_its_cost_and_no_more_than_there_is(game, use, cost):
    event = f"{{{use}, who: Ana}}"
    assert game(event, Ana=f"{{xp: {cost}}}").sheet("Ana")["xp"] == 0
    assert game(event, Ana=f"{{xp: {cost - 1}}}").refusal().errors == ["sessions/1.md:3"]


def test_a_lucky_shot_is_hindered_by_four_steps(game):
    assert "four steps" in game("{lucky-shot: the ghost, who: Ana}", Ana="{xp: 1}").rows("Ana")[-1]["working"][0]


def test_the_xp_from_a_gm_intrusion_can_pay_for_the_answer_to_it(game):
    saga = game("{intrusion: out of ammo, who: Ana}\n{intrude: an extra clip, who: Ana}", split="source")
    assert [row["amount"] for row in saga.rows("Ana")] == [1, -1]


def test_hoarding_starts_at_10(game):
    saga = game("story: 9\n{arc: 1, who: Ana}", split="half")
    assert saga.totals("hoarding") == {"Ana": True, "Bo": False}
    assert notices(saga, "Bo") == []
    assert "Ana is hoarding 10 XP" in saga.text("party/ana.html")
    assert notices(saga) == notices(saga, "Ana")


def test_without_a_split_the_sheet_has_no_purses(game):
    assert "play-xp" not in game("story: 2").sheet("Ana")


def test_half_counts_all_xp_so_far_with_the_odd_point_for_play(game):
    saga = game("story: 1\n{reroll: 2, who: Ana}\nstory: 1\nstory: 1\nstory: 1", split="half", Ana="{xp: 3}")
    assert (purses(saga), purses(saga, "Bo")) == ((2, 3), (2, 2))
    assert saga.rows("Ana", "play-xp")[-1]["working"] == ["half of 7 XP so far, rounded up, is 4; it was 3 before"]


def test_a_correction_undoes_what_half_gave(game):
    assert purses(game("story: 4\nstory: 3\naward: -3", split="half")) == (2, 2)


def test_by_source_only_intrusions_feed_play(game):
    saga = game("story: 2\narc: 1\naward: 1\n{intrusion: rain, who: Bo, to: Ana}", split="source", Ana="{xp: 3}")
    assert purses(saga) == (1, 7)


@pytest.mark.parametrize(("split", "paid"), [("half", (2, 1)), ("source", (0, 3))])
def test_pending_xp_is_split_when_it_is_paid(game, split, paid):
    waiting = "{award: 3, pending: true}"
    assert purses(game(waiting, split=split)) == (0, 0)
    assert purses(game(waiting, "end: The Well", split=split)) == paid


@pytest.mark.parametrize(
    ("event", "lack"),
    [("{advance: effort, who: Ana}", "3 advancement XP"), ("{reroll: 5, who: Ana}", "4 play XP")],
)
def test_one_purse_cannot_pay_for_the_other(game, event, lack):
    run = game(event, split="half", Ana="{xp: 7}").refusal()
    assert f"Ana has {lack}" in run.err
    assert "Half of all XP" in run.err


def test_an_override_overdraws_the_purse_that_should_have_paid(game):
    assert purses(game("{advance: effort, who: Ana, override: owed}", split="half", Ana="{xp: 7}")) == (4, -1)


def test_a_purse_cannot_spend_xp_that_a_correction_took(game):
    saga = game("intrusion: rain\naward: -1\n{reroll: 1, who: Ana}", split="source")
    assert "Ana has 0 XP" in saga.refusal().err


@pytest.mark.parametrize(
    ("before", "after", "ana"),
    [
        ("none", "half", (4, 4)),
        ("none", "source", (1, 7)),
        ("half", "half", (4, 4)),
        ("half", "source", (3, 5)),
        ("source", "half", (2, 6)),
    ],
)
def test_a_new_split_divides_only_xp_that_is_not_yet_divided(game, before, after, ana):
    earlier = "story: 6\nintrusion: rain\nintrusion: hail\n{reroll: 1, who: Ana}"
    assert purses(game(earlier, f"{{rule: xp-split, to: {after}}}\nstory: 1", split=before)) == ana


def test_ending_a_split_frees_all_xp_and_it_can_start_again(game):
    ended = "story: 7\n{rule: xp-split, to: none}\n{advance: effort, who: Ana}"
    sheet = game(ended, split="half").sheet("Ana")
    assert (sheet["xp"], sheet["play-xp"], sheet["advancement-xp"]) == (3, 0, 0)
    assert purses(game(ended, "{rule: xp-split, to: half}", split="half")) == (2, 1)


def test_the_rules_page_follows_the_settings(play):
    text = play(system="cypher", rules="{xp-split: source, resource-points: by-tier, xp-name: Luck}").text("rules.html")
    assert "Luck from GM intrusions is only for rerolls" in text
    assert "2 at tiers 3 and 4" in text
