"""`journal build`."""

from argparse import Namespace
from collections.abc import Iterable

from journal.cli.console import say, say_aside, shown
from journal.cli.report import report, tally
from journal.cli.summary import opt_in_notice, what_was_found, withheld
from journal.output.cache import taking_turns
from journal.output.moved import since_last_build
from journal.output.project import Project
from journal.output.write import write_site
from journal.problems import ProblemFound
from journal.text import counted


def run(options: Namespace) -> int:
    return 0 if build_and_write(Project(options.dir, options.out)) else 1


def build_and_write(project: Project, changed: Iterable[str] | None = None) -> bool:
    folder = project.folder
    with taking_turns(folder.out):
        sources, problems, campaign, book, site = project.build(changed)
        try:
            written = None if site is None else write_site(project, site)
        except ProblemFound as found:
            problems, written = [*problems, found.problem], None
        project.save_cache(site)
        say(*opt_in_notice(campaign))
        report(problems, sources, folder)
        if not (written and book and site):
            say_aside(f"Nothing was written: {tally(problems)}.")
            return False
        say(*what_was_found(campaign, folder) if written.is_first else (), *since_last_build(folder, book))
    pages = counted(sum(address.endswith(".html") for address in site), "page")
    changes = "" if written.is_first else f" ({counted(written.changed + written.deleted, 'file')} changed)"
    warnings = f", with {tally(problems)}" if problems else ""
    say(
        f"Wrote {pages}{changes} and withheld {withheld(campaign) or 'nothing'}{warnings}. "
        f"Open {shown(folder.out / 'index.html')}"
    )
    return True
