"""Loads the system in a GM's own file."""

import sys
import types

from journal.ledger.checking import checked
from journal.ledger.crashes import OWN_FILE, locate, what_happened
from journal.ledger.system import System
from journal.problems import TOP, Invalid, Problem, error
from journal.source.files import Source


def load_own_system(file: Source) -> type[System]:
    """Runs the GM's file, and returns the one system that it defines."""
    module = types.ModuleType("house_rules")
    del module.__spec__  # With an empty one, Python 3.15 warns whenever it reads a traceback from this file.
    sys.modules[module.__name__] = module  # A dataclass in the file looks its module up there.
    text = file.text()
    # It is compiled from its text, since importlib would serve stale bytecode after a quick edit.
    exec(compile(text, OWN_FILE + file.path, "exec"), vars(module))
    classes = {value for value in vars(module).values() if isinstance(value, type)}
    own = {found for found in classes if found.__module__ == module.__name__}
    bases = {base for found in own for base in found.__mro__[1:]}
    systems = [found for found in own - bases if issubclass(found, System)]
    if len(systems) != 1:
        hint = "Write one class, such as “class House(System):”. Any others must be its bases."
        raise Invalid(TOP, f"this file must define one system, but has {len(systems)}", hint)
    return checked(systems[0], text)


def load_failure(file: Source, failure: BaseException) -> Problem:
    """Returns the problem for a failure in the GM's file that belongs to no event."""
    if isinstance(failure, Invalid):
        return failure.problem(file.path)
    crash = locate(failure)
    where = f" in {crash.function}" if crash and crash.function else ""
    hint = "Fix this Python file."
    if isinstance(failure, ImportError):
        hint = "Check the name. This file must hold all its own code: it cannot import another file of yours."
    message = f"these rules failed{where}: {what_happened(failure)}"
    return error(file.path, crash.at if crash else TOP, message, hint)
