"""Finds the system that the `system` setting names: a built-in one, or the GM's own file."""

import posixpath
from importlib import import_module
from typing import TYPE_CHECKING

from journal.campaign.settings import Settings
from journal.problems import Problem, error
from journal.source.files import Source, Sources
from journal.systems import BUILT_IN, built_in_name, package_of
from journal.text import fold, suggest

if TYPE_CHECKING:
    from journal.ledger.system import System


def chosen_system(settings: Settings, sources: Sources) -> str | Source | Problem:
    """Returns the name of a built-in system, or the GM's file, or else what is wrong with the setting."""
    typed = settings.system
    at = settings.place("system")
    if not typed.lower().endswith(".py"):
        if name := built_in_name(typed):
            return name
        hint = f"{suggest(typed, BUILT_IN)} A file of your own rules is named like ./house.py."
        return error(settings.path, at, f"there is no system called “{typed}”", hint)
    files = {fold(path): source for path, source in sources.texts.items()}
    path = fold(posixpath.normpath(typed.replace("\\", "/")))
    missing = error(settings.path, at, f"there is no file “{typed}”", "Put it beside campaign.yaml.")
    return files.get(path) or files.get(f"../{path}") or missing


def load_system(system: str | Source) -> "type[System]":
    """Returns a system's class. A GM's file is run as code, so this raises whatever that does, or `Invalid`."""
    if isinstance(system, str):
        built_in: type[System] = getattr(import_module(package_of(system)), BUILT_IN[system])
        return built_in
    from journal.ledger.loading import load_own_system

    return load_own_system(system)


def systems_with_verb(verb: str) -> list[str]:
    """Returns the built-in systems that have a verb. It loads them all, so it is only for explaining an error."""
    from journal.ledger.declarations import declarations

    return [name for name in BUILT_IN if verb in declarations(load_system(name)).verbs]
