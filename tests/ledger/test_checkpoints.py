"""The state between two sessions can be kept, and the replay resumed from it."""

import copy
import pickle

import pytest

from benchmarks.inputs.campaign import generate
from benchmarks.inputs.layouts import write_journal
from journal import Event
from journal.campaign.checkpoints import run_bounds
from journal.campaign.saved_state import Checkpoint
from journal.ledger import replay
from journal.ledger.summary import summarise
from journal.systems import BUILT_IN
from tests.ledger.random_campaigns import GAMES, random_campaign, started
from tests.table import session_log


def check_resuming(saga, name):
    system, opening, logs = started(saga, name)
    steps = []
    checkpoints = []
    for played, log in enumerate(logs):
        checkpoints.append((played, copy.deepcopy(system)))
        checkpoints.append((played, Checkpoint(system).restore()))
        steps.append(replay.play(system, log))
    outlines = [step.outline for step in steps]
    in_one_go = summarise(system, opening.outline, outlines)
    assert any(rows_of(steps))
    for played, resumed in checkpoints:
        later_steps = [replay.play(resumed, log) for log in logs[played:]]
        assert rows_of(later_steps) == rows_of(steps[played:])
        assert [step.report for step in later_steps] == [step.report for step in steps[played:]]
        later = [step.outline for step in later_steps]
        assert summarise(resumed, opening.outline, outlines[:played] + later) == in_one_go


def rows_of(steps):
    return [(entries.rows, entries.sources) for step in steps for entries in step.member_entries if entries.rows]


@pytest.mark.parametrize("name", BUILT_IN)
def test_resuming_gives_the_same_ledgers_in_every_system(campaign, name):
    saga = campaign()
    write_journal(generate(7, system=name), saga.root)
    check_resuming(saga, name)


@pytest.mark.parametrize("name", GAMES)
def test_resuming_gives_the_same_ledgers_with_absences_and_a_late_join(campaign, name):
    check_resuming(random_campaign(campaign, name, seed=1), name)


def test_the_state_does_not_grow_with_the_rows(campaign):
    saga = campaign(">>> campaign.yaml\nparty: [Ana, Bo]")
    for number in range(1, 41):
        saga.put(f"sessions/{number}.md", "---\nevents: [award: 500, split: 90, loot: 900, pay: 5]\n---")
    system, _, logs = started(saga, "plain")
    sizes = []
    for log in logs:
        replay.play(system, log)
        sizes.append(len(pickle.dumps(system)))
    assert sizes[-1] < sizes[0] + 50


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_state_keeps_no_event_of_an_adventure_that_has_ended(campaign, name):
    saga = campaign()
    write_journal(generate(7, system=name), saga.root)
    saga.put("sessions/8.md", session_log("end:"))
    system, _, logs = started(saga, name)
    for log in logs:
        replay.play(system, log)
    copied = {}
    copy.deepcopy(system, copied)
    assert [event.verb for event in copied.values() if isinstance(event, Event)] == [""]


@pytest.mark.parametrize(
    ("sessions", "bounds"),
    [(0, [0]), (1, [0, 1]), (26, [0, 25, 26]), (100, [0, 50, 75, 99, 100]), (1000, [0, 800, 900, 950, 975, 999, 1000])],
)
def test_runs_get_shorter_towards_the_end(sessions, bounds):
    assert run_bounds(sessions) == bounds


@pytest.mark.parametrize(
    ("number", "events"),
    [(1, "award: 7"), (60, "loot: rope"), (78, "join: Cy"), (80, "split: 9"), (81, "end: The Fen"), (52, "leave: Bo")],
)
def test_an_edit_in_any_run_gives_what_a_clean_build_does(play, number, events):
    logs = ["{award: 5, pending: true}\nsplit: 100\nloot: 3"] * 80
    warm, clean = (play(*logs, party="[Ana, Bo, Cy]", Ana="{xp: 9}") for _ in range(2))
    warm.build()
    for saga in (warm, clean):
        saga.put(f"sessions/{number}.md", session_log(events))
    assert warm.site() == clean.site()
    assert warm.ledgers() == clean.ledgers()


def test_a_global_in_a_gms_own_system_counts_every_session(play):
    saga = play("toast: a", "toast: b", system="./house.py").put(
        "house.py",
        "from journal import *\nSEEN = []\n"
        "class House(System):\n"
        "    @verb('{toast: x}')\n"
        "    def toast(self, to: str, who: list[Character]):\n"
        "        SEEN.append(to)\n"
        "        self.gain(who, len(SEEN), 'a toast')\n",
    )
    saga.build()
    assert saga.put("sessions/2.md", session_log("toast: c")).totals() == {"Ana": 3, "Bo": 3}


@pytest.mark.parametrize(
    "log",
    [
        "---\nevents: [join: Bo]\n---",
        "---\nevents: [{note: at last, JOIN: Bo}]\n---",
        "```events\n- join: Bo\n```",
        "Welcome Bo",
    ],
)
def test_a_later_join_is_foreseen_however_it_is_written(campaign, log):
    saga = campaign(">>> campaign.yaml\nparty: [Ana, Bo]\nread:\n  lines: ['Welcome {join}']")
    saga.put("sessions/1.md", session_log("award: 5")).put("sessions/2.md", log)
    assert saga.put("sessions/3.md", session_log("award: 1")).totals() == {"Ana": 6, "Bo": 1}
