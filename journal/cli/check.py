"""Runs `journal check`, which reports what was found and what is wrong."""

import json
from argparse import Namespace

from journal.audience import Audience
from journal.build import Build
from journal.cli.console import say
from journal.cli.findings import findings
from journal.cli.report import report, tally
from journal.cli.summary import opt_in_notice, secrets_listed, what_was_found, withheld
from journal.notes.note import Passage
from journal.problems import Problem, has_errors
from journal.project import Project
from journal.source.folder import Folder


def run(options: Namespace) -> int:
    project = Project(options.dir, read_only=True)
    sources = project.folder.read()
    # Compiling and trying the templates is slow, and only a GM's own theme or rules can make one fail.
    project.with_templates = bool(sources.themes) or any(path.lower().endswith(".py") for path in sources.texts)
    players = project.build(changed=())
    problems = list(players.problems)
    if players.site and project.with_templates:
        problems += players.site.template_problems(every_page=bool(sources.themes))
    if withheld(players.campaign):
        project.audience = Audience.GM
        problems += _inside_secrets(players, project.build(changed=()))
    if options.format == "json":
        print(json.dumps(findings(players.campaign, problems)))
    else:
        _say_in_words(players, problems, project.folder, options)
    return 1 if has_errors(problems) or (options.strict and problems) else 0


def _say_in_words(players: Build, problems: list[Problem], folder: Folder, options: Namespace) -> None:
    if players.site:
        say(*what_was_found(players, folder))
    say(*opt_in_notice(players.campaign))
    if options.secrets:
        say(*secrets_listed(players.campaign, players.sources, folder))
    report(problems, players.sources, folder, fold=not options.all)
    say(f"{tally(problems) or 'No problems'}.")


def _inside_secrets(players: Build, gm: Build) -> list[Problem]:
    """Returns the problems inside secrets, and the errors elsewhere that lifting the secrets would bring."""
    known = {problem.path_and_line for problem in players.problems}
    passages: dict[str, list[Passage]] = {}
    for note in players.campaign.library.notes.values():
        passages.setdefault(note.path, []).extend(note.passages)
    found = []
    for problem in gm.problems:
        cuts = passages.get(problem.path)
        inside = cuts is None or any(cut.line <= problem.line <= cut.last_line for cut in cuts)
        if problem.path_and_line not in known and (inside or problem.severity == "error"):
            why = "inside a secret" if inside else "only with the secrets counted"
            found.append(problem._replace(message=f"{problem.message} ({why})"))
    return found
