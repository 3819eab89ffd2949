"""Survival and verve on joining: at first level, as given, or upgraded from the old rules."""

import pytest


@pytest.fixture
def joining(play):
    return lambda start, npc=False: play(system="gods-and-monsters", Ana=f"{{{start}}}\nnpc: {npc}")


def maximums(saga):
    sheet = saga.sheet("Ana")
    assert (sheet["survival"], sheet["verve"]) == (sheet["max-survival"], sheet["max-verve"])
    return sheet["survival"], sheet["verve"]


def test_every_score_s_modifier(play):
    modifiers = [-5, -4, -3, -2, -2, -1, -1, -1, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6]
    starts = {f"N{score}": f"{{archetype: thief, endurance: {score}}}" for score in range(1, 21)}
    survival = play(system="gods-and-monsters", **starts).totals("survival")
    assert [survival[name] - 5 for name in starts] == modifiers


@pytest.mark.parametrize(
    ("archetype", "verve"),
    [
        ("warrior", 9),
        ("Thief", 8),
        ("sorceror", 7),
        ("sorcerer", 7),
        ("prophet", 6),
        ("monk", 4),
        ("[monk, warrior]", 4),
    ],
)
def test_the_archetype_s_ability_modifies_verve_and_endurance_does_not(joining, archetype, verve):
    scores = "strength: 18, agility: 17, intelligence: 15, wisdom: 12, charisma: 8, endurance: 3"
    assert maximums(joining(f"archetype: {archetype}, {scores}")) == (2, verve)


def test_first_level_shows_its_working(joining):
    entries = joining("archetype: thief, endurance: 7").ledgers()["Ana"]["entries"]
    assert [(row["session"], *row["working"]) for row in entries] == [
        (None, "5 at first level − 1 for endurance 7 = 4"),
        (None, "5 at first level + 0 for agility 10 = 5"),
    ]


def test_given_maximums_are_not_modified(joining):
    assert maximums(joining("archetype: thief, level: 4, endurance: 18, survival: 11, verve: 16")) == (11, 16)
    assert maximums(joining("archetype: thief, agility: 12, survival: 9")) == (9, 6)


def test_who_is_tracked(joining):
    assert set(joining("archetype: thief, agility: 17, level: 3").sheet("Ana")) == {"xp", "pending", "level"}
    npc = joining("survival: 12", npc=True).sheet("Ana")
    assert set(npc) == {"xp", "pending", "level", "survival", "max-survival", "injuries", "death-risk", "rolls-owed"}


def test_a_missing_archetype_draws_a_warning(joining):
    saga = joining("endurance: 12")
    assert "Ana has no archetype" in saga.build().err
    assert maximums(saga) == (6, 5)


@pytest.mark.parametrize(
    ("start", "points"),
    [
        ("archetype: warrior, old-survival: 32", (16, 16)),
        ("archetype: monk, old-survival: 13", (11, 10)),
        ("archetype: monk, old-survival: 13, prefer: verve", (10, 11)),
        ("archetype: thief, old-survival: 13", (11, 10)),
        ("archetype: prophet, old-survival: 13", (11, 10)),
        ("archetype: sorceror, old-survival: 12, prefer: verve", (13, 13)),
        ("archetype: [sorceror, warrior], old-survival: 12", (13, 13)),
        ("archetype: sorceror, intelligence: 12, old-survival: 12, old-fatigue: 30", (13, 18)),
        ("archetype: monk, old-survival: 13, old-fatigue: 25", (11, 13)),
        ("archetype: warrior, strength: 7, endurance: 7, old-survival: 28", (14, 13)),
        ("archetype: warrior, strength: 1, old-survival: 8", (4, 0)),
    ],
)
def test_upgrades_at_fourth_level(joining, start, points):
    assert maximums(joining(f"level: 4, {start}")) == points


def test_the_ledger_shows_the_five_steps(joining):
    saga = joining("archetype: monk, level: 5, charisma: 17, endurance: 15, old-survival: 23")
    assert saga.rows("Ana", "survival")[0]["working"] + saga.rows("Ana", "verve")[0]["working"] == [
        "Step 1, without endurance: 23 old survival − 2 for endurance 15 × 5 levels = 13",
        "Step 2, the combined total: 13 × 1.6 for a monk = 21 (20.8 rounded)",
        "Step 3, in halves: 11 survival and 10 verve, the odd point to survival",
        "Step 4, with endurance: 11 + 2 for endurance 15 × 3 odd levels = 17",
        "The verve half from step 3: 10",
        "Step 5, with the archetypal ability: 10 + 3 for charisma 17 × 3 levels (the first, and each even one) = 19",
    ]
    sorceror = joining("archetype: sorceror, level: 4, old-survival: 12").rows("Ana", "survival")[0]
    assert sorceror["working"][1].endswith("12 × 2.2 for a sorceror = 26 (26.4 rounded)")


@pytest.mark.parametrize(
    ("start", "npc", "message"),
    [
        ("archetype: thief, level: 2, endurance: 12", False, "their survival and verve came from dice"),
        ("archetype: thief, xp: 1000, survival: 6", False, "Add verve: with the maximum"),
        ("archetype: thief, endurance: 12", True, "Ana is an NPC, so their survival came from dice"),
        ("survival: 6, verve: 6", True, "only player characters have verve"),
        ("archetype: thief, old-survival: 6", True, "only player characters have verve"),
        ("archetype: thief, verve: 6", False, "only along with survival"),
        ("archetype: theif", False, "Did you mean “thief”?"),
        ("archetype: thief, endurance: 0", False, "1 or more"),
        ("old-survival: 12", False, "depends on Ana's archetype"),
        ("archetype: thief, old-survival: 12, survival: 6", False, "Give either old-survival"),
        ("archetype: thief, old-survival: 12, old-fatigue: 9", False, "only sorcerors and monks"),
        ("archetype: monk, endurance: 12, old-fatigue: 9", False, "only for an upgrade"),
        ("archetype: monk, level: 4, endurance: 18, old-survival: 9", False, "endurance alone gave Ana 16"),
    ],
)
def test_a_bad_start_is_one_error_however_it_is_used_later(joining, start, npc, message):
    saga = joining(start, npc).write(">>> sessions/1.md\n---\nevents: [{damage: 1, who: Ana}]\n---")
    run = saga.refusal()
    assert run.errors == ["party/Ana.md:2"]
    assert message in run.err
