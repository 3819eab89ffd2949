"""Replays a campaign in runs of sessions, so that after an edit only the runs from that session on are played again.

Each run is a stage whose input is the system's state, kept as a checkpoint, and that run's logs.
"""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from journal.campaign.packed_ledger import (
    SESSIONS_PER_VOLUME,
    PackedLog,
    PackedOutlines,
    PackedSteps,
    ReplayInput,
    ReplayResult,
    open_logs,
    open_setup,
    pack_ledgers,
    pack_steps,
    with_rows,
)
from journal.campaign.saved_state import Checkpoint
from journal.campaign.system_choice import load_system
from journal.hashing import fingerprint
from journal.ledger.inputs import FirstMoves, LookAhead, SessionLog, look_ahead
from journal.problems import Problem
from journal.source.files import Source

if TYPE_CHECKING:
    from journal.ledger.system import System

Call = Callable[..., Any]  # It calls a stage with its inputs, or returns the result that it remembers.


class _Run:
    """Holds logs that are played together. Its key stands for them in a stage's input, so they are hashed only once."""

    def __init__(self, logs: list[PackedLog]) -> None:
        self.logs = logs
        self.key = fingerprint(logs)


def run_system(system: str | Source, given: ReplayInput, call: Call) -> ReplayResult | Problem:
    """Replays the campaign with a built-in system or the GM's own file. A fault in that file becomes a problem."""
    if not isinstance(system, str):
        # A GM's code may keep state where no checkpoint would find it, such as in a global, so it is played whole.
        whole: ReplayResult | Problem = call(_play_own_system, system, given)
        return whole
    before_logs = given._replace(logs=[])
    runs = [_Run(given.logs[start:end]) for start, end in pairwise(run_bounds(len(given.logs)))]
    ahead = look_ahead(call(_find_first_moves, system, before_logs, run) for run in runs)
    checkpoint, opening = call(_start, system, before_logs, ahead)
    played = [opening]
    for run in runs[:-1]:  # The last run is the latest session alone, which `_finish` plays.
        checkpoint, steps = call(_play, checkpoint, run)
        played.append(steps)
    result, latest = call(_finish, checkpoint, given.logs[-1:], [steps.outline for steps in played])
    return with_rows(result, [*played, latest])


def run_bounds(session_count: int) -> list[int]:
    """Returns the positions at which runs start and end. The latest session is a run by itself.

    Runs halve in length towards the end, where most edits are. That keeps checkpoints few, since each holds every item,
    and a new session leaves most of the bounds where they were.
    """
    earlier = max(session_count - 1, 0)
    volumes = earlier // SESSIONS_PER_VOLUME
    bounds = [0]
    for power in reversed(range(volumes.bit_length())):
        if volumes & 2**power:
            bounds.append(bounds[-1] + 2**power * SESSIONS_PER_VOLUME)
    return sorted({*bounds, earlier, session_count})


# Each stage imports the engine itself, since a warm build does not need it.


def _find_first_moves(name: str, given: ReplayInput, run: _Run) -> FirstMoves:
    from journal.ledger.replay import find_first_moves

    with_moves = open_logs(log for log in run.logs if log.may_have_moves)
    return find_first_moves(load_system(name), open_setup(given), open_logs(run.logs), with_moves)


def _start(name: str, given: ReplayInput, ahead: LookAhead) -> tuple[Checkpoint, PackedSteps]:
    from journal.ledger.start import start

    system = load_system(name)()
    opening = start(system, open_setup(given), ahead)
    return Checkpoint(system), pack_steps([opening], len(given.members))


def _play(checkpoint: Checkpoint, run: _Run) -> tuple[Checkpoint, PackedSteps]:
    system = checkpoint.restore()
    steps = _play_logs(system, open_logs(run.logs))
    return Checkpoint(system), steps


def _finish(
    checkpoint: Checkpoint, latest: list[PackedLog], outlines: list[PackedOutlines]
) -> tuple[ReplayResult, PackedSteps]:
    """Plays the latest session and sums up. No replay would resume after that session, so it gets no checkpoint."""
    system = checkpoint.restore()
    steps = _play_logs(system, open_logs(latest))
    return _sum_up(system, [*outlines, steps.outline]), steps


def _play_logs(system: "System", logs: Iterable[SessionLog]) -> PackedSteps:
    from journal.ledger.replay import play

    return pack_steps((play(system, log) for log in logs), len(system.members))


def _sum_up(system: "System", outlines: list[PackedOutlines]) -> ReplayResult:
    from journal.ledger.summary import summarise

    opening, *sessions = [step for outline in outlines for step in outline.open()]
    return pack_ledgers(summarise(system, opening, sessions))


def _play_own_system(file: Source, given: ReplayInput) -> ReplayResult | Problem:
    from journal.ledger.loading import load_failure
    from journal.ledger.replay import started

    try:
        logs = list(open_logs(given.logs))
        system, opening = started(load_system(file), open_setup(given), logs)
        played = [pack_steps([opening], len(given.members)), _play_logs(system, logs)]
        return with_rows(_sum_up(system, [steps.outline for steps in played]), played)
    except MemoryError:
        raise
    except (Exception, SystemExit) as failure:
        return load_failure(file, failure)
