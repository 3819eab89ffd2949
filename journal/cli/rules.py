"""Runs `journal rules`, which prints a system's events, sheet and settings."""

import textwrap
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from journal.campaign.settings import read_settings
from journal.campaign.system_choice import chosen_system, load_system
from journal.cli.console import say
from journal.cli.report import report
from journal.ledger.inputs import Setup
from journal.ledger.loading import load_failure
from journal.ledger.manual import Entry, Key, Manual, manual
from journal.ledger.start import counter_verbs
from journal.ledger.system import System
from journal.problems import Problem, Stop, has_errors
from journal.source.files import Source, Sources
from journal.source.folder import Folder
from journal.systems import BUILT_IN, built_in_name
from journal.text import suggest

_WIDTH = 100


def run(options: Namespace) -> int:
    typed = options.system or "."
    if name := built_in_name(typed):
        say(*_lines(manual(load_system(name))))
        return 0
    place = Path(typed)
    if not place.exists():
        raise Stop(f"there is no system, file or folder called “{typed}”", suggest(typed, BUILT_IN))
    folder = Folder(place if place.is_dir() else place.parent)
    setup = None
    if place.is_dir():
        sources = folder.read()
        settings, problems = read_settings(sources)
        system = chosen_system(settings, sources)
        setup = Setup(settings.path, settings.rules, [], incomplete=False)
    else:
        system = Source(f"../{place.name}", place.read_bytes())
        sources, problems = Sources("", {system.path: system}, {}, {}, {}), []
    if isinstance(system, Problem):
        problems.append(system)
    elif not has_errors(problems):
        try:
            text = list(_lines(_campaign_manual(load_system(system), setup)))
        except (Exception, SystemExit) as failure:
            if isinstance(system, str):
                raise
            problems.append(load_failure(system, failure))
        else:
            say(*text, "", f"The built-in systems: {', '.join(BUILT_IN)}.")
    report(problems, sources, folder)
    return int(has_errors(problems))


def _campaign_manual(system: type[System], setup: Setup | None) -> Manual:
    return manual(system, counter_verbs(system, setup) if setup else ())


def _lines(reference: Manual) -> Iterator[str]:
    yield reference.title
    yield from textwrap.wrap(reference.credit, _WIDTH)
    groups = {
        "Its own events": reference.own_events,
        "Events of every system": reference.common_events,
        "This campaign's counters": reference.counters,
    }
    for heading, entries in groups.items():
        if entries:
            yield from ("", heading.upper())
        for entry in entries:
            yield from ("", *(f"  - {example}" for example in entry.examples), *_entry(entry))
    yield from ("", "  Any event may also have who, note, gm, secret and override.", "", "START, IN A MEMBER'S NOTE")
    for entry in reference.start:
        yield from ("", *_entry(entry))
    yield from ("", "SETTINGS, UNDER rules: IN campaign.yaml", "")
    for entry in reference.settings:
        yield from _wrap(f"{_key(entry.keys[0])}. {entry.doc}", "    ")
    yield from ("", "SHEET", "", *_wrap(reference.sheet, "    "))


def _entry(entry: Entry) -> Iterator[str]:
    yield from textwrap.wrap(entry.doc.replace("`", ""), _WIDTH, initial_indent="    ", subsequent_indent="    ")
    for key in entry.keys:
        yield from _wrap(_key(key), "      ")


def _key(key: Key) -> str:
    return f"{key.name}: {key.description}"


def _wrap(text: str, indent: str) -> list[str]:
    return textwrap.wrap(text.replace("`", ""), _WIDTH, initial_indent=indent, subsequent_indent=indent + "  ")
