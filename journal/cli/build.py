"""Runs `journal build`, which writes the players' site."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from journal.build import Build
from journal.campaign.packed_ledger import ReplayResult
from journal.cli.console import say, say_aside, shown
from journal.cli.report import report, tally
from journal.cli.summary import opt_in_notice, what_was_found, withheld
from journal.cli.url_option import url_option
from journal.output.lock import output_lock
from journal.output.totals_diff import record_build, totals_of, what_moved
from journal.output.write import write_site
from journal.problems import Problem, ProblemFound, Stop
from journal.project import Project
from journal.publish.marks import require_notes_setting
from journal.text import counted


def run(options: Namespace) -> int:
    if options.poll and not options.watch:
        raise Stop("--poll is only for watching", "Add --watch, or leave it out.")
    project = Project(options.dir, options.out)
    project.url = options.url and url_option(options.url)
    with output_lock(project.folder.out, say_aside):
        first = project.build()  # This comes before any thread starts, so that it can use every core.
        if options.for_publishing:
            require_notes_setting(first.campaign)
        is_written = _write(project, first)
    if not options.watch:
        return 0 if is_written else 1
    from journal.cli.watch import Watch  # A single build starts sooner without the watcher's libraries.

    with suppress(KeyboardInterrupt):
        Watch(project, first, is_written, partial(_write, project)).run(options.poll)
    return 0


def _write(project: Project, build: Build, worth_telling: Callable[[list[Problem]], list[Problem]] = list) -> bool:
    """Writes a build's site, reports its problems, and tells whether the site was written."""
    folder = project.folder
    campaign = build.campaign
    ledgers = build.ledgers
    site = build.site
    problems = build.problems
    try:
        written = None if site is None else write_site(project, site)
    except ProblemFound as found:
        problems = [*problems, found.problem]
        written = None
    project.save_cache(site)
    say(*opt_in_notice(campaign))
    report(worth_telling(problems), build.sources, folder)
    if not (written and ledgers and site):
        say_aside(f"Nothing was written: {tally(problems)}.")
        return False
    if written.is_first:
        say(*what_was_found(build, folder))
    _show_what_moved(project, build, ledgers)
    pages = counted(sum(address.endswith(".html") for address in site), "page")
    changes = "" if written.is_first else f" ({counted(written.changed + written.deleted, 'file')} changed)"
    warnings = f", with {tally(problems)}" if problems else ""
    say(
        f"Wrote {pages}{changes} and withheld {withheld(campaign) or 'nothing'}{warnings}. "
        f"Open {shown(folder.out / 'index.html')}"
    )
    return True


def _show_what_moved(project: Project, build: Build, ledgers: ReplayResult) -> None:
    """Compares the totals and the party with those of the last build."""
    before = record_build(project.folder, build.campaign, ledgers)
    if before is None:
        return
    say(*what_moved(before.totals, totals_of(ledgers)))
    if any(member.name not in before.totals for member in build.campaign.members):
        from journal.cli.newcomers import newcomer_notice  # Other builds start sooner without it.

        say(*newcomer_notice(build, project.folder, before.totals, before.sessions_among(build.campaign)))
