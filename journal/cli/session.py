"""Runs `journal session`, which starts the next session's log."""

from argparse import Namespace
from collections.abc import Iterator
from datetime import date

from journal.campaign.packed_ledger import ReplayResult
from journal.cli.console import say, say_aside, shown
from journal.cli.report import report
from journal.output.totals_diff import totals_of, what_moved
from journal.problems import has_errors
from journal.scaffold.next_log import LogStarter, StartedLog
from journal.source.folder import Folder
from journal.text import listed


def run(options: Namespace) -> int:
    starter = LogStarter(Folder(options.dir))
    ledgers = starter.players.ledgers
    errors = [problem for problem in starter.players.problems if problem.severity == "error"]
    # Without sound settings there is no telling which members are secret.
    if not ledgers or any(error.path == starter.players.campaign.settings.path for error in errors):
        report(errors, starter.sources, starter.folder)
        say_aside("No log was started.")
        return 1
    started = starter.start_log(ledgers, options.title, date.today())
    # The path stands alone on standard output, so that it can be passed to an editor.
    say(shown(starter.folder.place_of(started.path)))
    say_aside(*_remarks(starter, ledgers, started))
    return 0


def _remarks(starter: LogStarter, ledgers: ReplayResult, started: StartedLog) -> Iterator[str]:
    """Yields what the GM should know about the new log."""
    number, party, after = started.number, started.party, started.after
    if number.follows in after.campaign.library.withheld:
        yield f"This is session {number.label}, as it follows {number.follows}, which players do not get."
    if party.joiners:
        joiners = listed(party.joiners)
        yield f"It has a join for {joiners}, whom no earlier session lists. Remove it if they are not new."
    if party.perhaps_new:
        yield f"No earlier session lists {listed(party.perhaps_new)}. If they are new, use the join that is in the log."
    last = after.campaign.sessions[-1].path
    if last != started.path:
        yield f"{last} has only a date, so it is replayed after this log. Give it a session: number."
    if has_errors(starter.players.problems):
        yield "The campaign has problems that `journal check` lists, so make sure that party: is right."
    elif after.ledgers:
        yield from what_moved(totals_of(ledgers), totals_of(after.ledgers))
