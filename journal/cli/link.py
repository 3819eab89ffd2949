"""Runs `journal link`, which prints the address of one player's private page."""

from argparse import Namespace

from journal.build import Build
from journal.cli.console import say_aside, shown
from journal.cli.report import report, tally
from journal.cli.url_option import url_option
from journal.output.lock import output_lock
from journal.private.keys import add_keys, read_keys
from journal.private.party import Party, party_of, roster_of
from journal.problems import Invalid, Stop, has_errors
from journal.project import Project
from journal.publish.domain import domain_in, own_cname
from journal.publish.target import typed_target
from journal.site.addresses import PRIVATE_PAGE
from journal.source.folder import Folder
from journal.source.kinds import KEY_FILE
from journal.text import listed
from journal.yaml.values import Scalar


def run(options: Namespace) -> int:
    project = Project(options.dir, read_only=True)
    folder = project.folder
    # Two commands at once must not each make a key for one member.
    with output_lock(folder.content / KEY_FILE, say_aside):
        build = project.build(with_site=False)
        party = party_of(build.campaign, build.ledgers)
        keys, problems = read_keys(build.sources.keys, party) if build.sources.keys else ({}, [])
        problems += [problem for problem in build.problems if problem.severity == "error"]
        if has_errors(problems):
            report(problems, build.sources, folder)
            say_aside(f"No link was made: {tally(problems)}.")
            return 1
        name = _member_called(options.who, party)
        url = _site_address(options.url, build, folder)
        if lacking := [reader.name for reader in party if reader.name not in keys]:
            keys |= _make_keys(lacking, build, folder)
    print(f"{url or folder.out.as_uri() + '/'}{PRIVATE_PAGE}#{keys[name]}")
    if not url:
        say_aside("This link works only on this computer. For one to send, set url in campaign.yaml, or add --url.")
    say_aside(f"Send it to {name}'s player alone. Whoever has it can read all that is for {name}.")
    return 0


def _member_called(who: str, party: Party) -> str:
    try:
        members = roster_of(party).at_the_table(Scalar(who, 1, 1))
    except Invalid as failure:
        raise Stop(f"--who: {failure.message}", failure.hint) from None
    if len(members) != 1:
        raise Stop("--who takes one member, since each has a link of their own", "Run this once for each.")
    return members[0].name


def _site_address(given: str | None, build: Build, folder: Folder) -> str:
    """Returns the site's address on the web, or nothing if that is not known."""
    settings = build.campaign.settings
    if given:
        return url_option(given)
    if settings.url:
        return settings.url
    if domain := domain_in(own_cname(folder)):
        return f"https://{domain}/"
    try:
        return typed_target(settings.publish_to, folder.root).pages_url if settings.publish_to else ""
    except Stop:
        return ""  # It may be the name of a git remote. If it is a mistake, `journal publish` says so.


def _make_keys(names: list[str], build: Build, folder: Folder) -> dict[str, str]:
    place = folder.content / KEY_FILE
    keys = add_keys(place, names)
    say_aside(f"Made keys for {listed(names)} in {shown(place)}. Their links work once you build or publish again.")
    if not build.sources.keys:
        say_aside(f"Keep a copy of that file in a safe place. If you use git, list {KEY_FILE} in .gitignore.")
    return keys
