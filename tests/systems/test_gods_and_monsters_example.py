"""The example campaign, whose totals were worked out apart from the code."""

import json
from pathlib import Path

from tests.table import journal

ROOT = Path(__file__).parents[2]
KEYS = ("xp", "pending", "level", "mojo", "survival", "max-survival", "verve", "max-verve")


def test_it_has_no_problems():
    run = journal("check", ROOT, "--strict")
    assert run.status == 0, run.err


def test_its_final_sheets():
    characters = json.loads(journal("ledger", ROOT, "--format", "json").out)["characters"]
    assert {one["name"]: tuple(map(one["sheet"].get, KEYS)) for one in characters} == {
        "Dorcas Gault": (6653, 167, 4, 16, 17, 17, 13, 24),
        "Nin Parfitt": (6703, 138, 4, 15, 11, 11, 23, 23),
        "Sister Bede": (7778, 167, 4, 7, 13, 13, 19, 21),
        "Lemuel Crake": (7303, 167, 4, 7, 7, 9, 20, 24),
        "Mr Hobday": (1565, 137, 2, None, 8, 14, None, None),
    }
