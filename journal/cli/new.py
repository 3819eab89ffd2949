"""Runs `journal new`, which starts a small working campaign."""

import shlex
from argparse import Namespace

from journal.cli.console import say
from journal.scaffold.starter import write_starter


def run(options: Namespace) -> int:
    system = write_starter(options.dir, options.system)
    say(
        f"Started a {system} campaign in {options.dir}. Its notes are in {options.dir / 'content'}.",
        "The notes in party/ and sessions/ are samples. When you add your own party, delete them all.",
        f"See it as you write: journal serve {shlex.quote(str(options.dir))}",
    )
    return 0
