"""Parses the arguments of `journal`, and calls the `run` function of the module named after the subcommand."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from journal.audience import Audience
from journal.cache.garbage import stop_collecting
from journal.cli.console import ASCII_STAND_INS, complain
from journal.problems import Stop
from journal.systems import BUILT_IN
from journal.text import upper_first
from journal.version import VERSION


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="journal",
        description="Turns session logs in Markdown into a site for players, with an XP ledger for each character.",
        epilog="Start with: journal new saga. If you have notes already: journal init",
    )
    top.add_argument("--version", action="version", version=f"journal {VERSION}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, does: str, in_campaign: bool = True) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=does, description=f"{upper_first(does)}.")
        if in_campaign:
            sub.add_argument("dir", metavar="DIR", nargs="?", type=Path, default=Path(), help="the campaign's folder")
        return sub

    new = command("new", "start a small working campaign", in_campaign=False)
    new.add_argument("dir", metavar="DIR", type=Path, help="the folder to make")
    new.add_argument("--system", metavar="NAME", default="plain", help=f"one of {', '.join(BUILT_IN)} (default plain)")

    command("init", "write the campaign.yaml that fits the notes that you have")

    session = command("session", "start the next session's log")
    session.add_argument("--title", metavar="T", default="", help="the session's title")

    check = command("check", "report problems, also inside secrets, and write nothing")
    check.add_argument("--strict", action="store_true", help="fail on warnings too")
    check.add_argument("--secrets", action="store_true", help="list what is withheld from players, and why")
    check.add_argument("--all", action="store_true", help="list every warning, not just the first few")
    check.add_argument("--format", choices=("text", "json"), default="text", type=str.lower)

    build = command("build", "write the players' site")
    build.add_argument("--out", metavar="PATH", type=Path, help="where to write it (default DIR/site)")
    build.add_argument("--url", metavar="URL", help="the site's address (default: url in campaign.yaml)")
    purpose = build.add_mutually_exclusive_group()
    purpose.add_argument("--watch", action="store_true", help="build again after each change")
    purpose.add_argument("--for-publishing", action="store_true", help="make the checks of publish, for a workflow")

    serve = command("serve", "preview the site in a browser as you save")
    serve.add_argument("--port", metavar="N", type=int, help="default 8000, or the next that is free")
    _add_gm_option(serve, "show secrets, marked as such")

    for watching in (build, serve):
        watching.add_argument("--poll", action="store_true", help="use this if your saves go unnoticed")

    ledger = command("ledger", "print the ledgers")
    ledger.add_argument("--who", metavar="NAME", help="only this character")
    ledger.add_argument("--format", choices=("table", "json", "csv"), default="table", type=str.lower)
    _add_gm_option(ledger, "count secret events too")

    link = command("link", "print a player's private link, and make their key if they have none")
    link.add_argument("--who", metavar="NAME", required=True, help="the member, or their player")
    link.add_argument("--url", metavar="URL", help="the site's address (default: url in campaign.yaml)")

    rules = command("rules", "show a system's events, sheet and settings", in_campaign=False)
    rules.add_argument("system", metavar="SYSTEM", nargs="?", help="a name, a rules file or a campaign (default: .)")

    publish = command("publish", "send the site, and none of your notes, to GitHub Pages")
    way = publish.add_mutually_exclusive_group()
    way.add_argument("--to", metavar="GIT-URL", help="the repository (default: publish-to in campaign.yaml)")
    way.add_argument("--workflow", action="store_true", help="push nothing, but write a GitHub Actions workflow")
    publish.add_argument("--branch", default="gh-pages", help="default gh-pages")
    publish.add_argument("--dry-run", action="store_true", help="say what would happen, and change nothing")
    publish.add_argument("--yes", action="store_true", help="list what becomes public, and send it without asking")
    publish.add_argument("--replace", action="store_true", help="overwrite a site branch that someone has committed to")
    publish.add_argument("--private", action="store_true", help="the repository that holds the notes is private")
    publish.add_argument("--install-from", metavar="GIT-URL", help="where the workflow gets Campaign Journal")
    return top


def _add_gm_option(command: argparse.ArgumentParser, does: str) -> None:
    command.add_argument(
        "--gm", dest="audience", action="store_const", const=Audience.GM, default=Audience.PLAYERS, help=does
    )


def launch() -> NoReturn:
    """Runs the program, and ends it without waiting for Python to free every module and value."""
    stop_collecting()
    try:
        status = main()
    except SystemExit as early_end:  # This is how argparse ends, after the help or a wrong option.
        status = int(early_end.code or 0)
    if _workers_need_tidying():
        sys.exit(status)
    for stream in (sys.stdout, sys.stderr):
        if stream:  # There is none if the program was started with it closed.
            with suppress(OSError):
                stream.flush()
    os._exit(status)


def _workers_need_tidying() -> bool:
    """Tells whether other cores were used without forking. That leaves a folder for Python's exit to remove."""
    multiprocessing = sys.modules.get("multiprocessing")
    return multiprocessing is not None and multiprocessing.get_start_method() != "fork"


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=ASCII_STAND_INS)
    top = parser()
    if not (sys.argv[1:] if arguments is None else arguments):
        top.print_help(sys.stderr)
        return 2
    options = top.parse_args(arguments)
    try:
        status: int = import_module(f"journal.cli.{options.command}").run(options)
        sys.stdout.flush()
        return status
    except Stop as stop:
        complain(stop)
    except BrokenPipeError:  # The reader has stopped early, as in `journal ledger | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as failure:
        complain(Stop(f"{failure.filename or 'a file'}: {failure.strerror or failure}", "Check it, and try again."))
    except MemoryError:
        complain(Stop("there is not enough memory", "Close other programs, or make your largest pictures smaller."))
    except ImportError as failure:  # Libraries load late, and fail in this way when memory is short.
        hint = "Close other programs to free memory. If that does not help, install Campaign Journal again."
        complain(Stop(f"a part of the program could not be loaded: {failure}", hint))
    except KeyboardInterrupt:
        return 130
    return 1
