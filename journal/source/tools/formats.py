"""Parses other tools' YAML, TOML and JSON into plain values, and picks settings out of those."""

import json
import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from journal.problems import TOP, Invalid, Position, ProblemFound
from journal.source.files import ToolFile

Table = dict[str, Any]


@contextmanager
def errors_in(file: ToolFile) -> Iterator[None]:
    """Turns an `Invalid` into an error in this file, since what the tool hides is then unknown."""
    try:
        yield
    except Invalid as failure:
        message = f"what {file.tool} hides is unknown, because {failure.message}"
        hint = f"{failure.hint} If you no longer use {file.tool}, delete this file."
        raise ProblemFound(Invalid(failure.at, message, hint).problem(file.source.path)) from None


def read_table(file: ToolFile) -> Table:
    with errors_in(file):
        return parse(file.source.text(), file.source.path.rpartition(".")[2])


def parse(text: str, ending: str) -> Table:
    """Returns the keys and values of a text in the format that a file's ending names. Raises `Invalid`."""
    value: object
    try:
        if ending == "toml":
            import tomllib

            value = tomllib.loads(text)
        elif ending == "json":
            value, _ = json.JSONDecoder().raw_decode(text.lstrip() or "{}")
        else:
            value = _parse_yaml(text)
    except (ValueError, RecursionError) as failure:
        at = Position(getattr(failure, "lineno", 1))
        raise Invalid(at, f"this is not valid {ending.upper()}: {failure}", "Fix that line.") from None
    if value and not isinstance(value, dict):
        raise Invalid(TOP, "this does not hold keys and values", "Write each setting as a key and its value.")
    return as_table(value)


def _parse_yaml(text: str) -> object:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    # The base loader gives only text, lists and mappings, and runs no tag such as MkDocs' !!python/name.
    try:
        documents = YAML(typ="base").load_all(text)
        return next(iter(documents), None)
    except (YAMLError, TypeError) as failure:  # The latter is for a key that is a list of lists.
        mark = getattr(failure, "problem_mark", None)
        at = Position(mark.line + 1, mark.column + 1) if mark else TOP
        raise Invalid(at, "this is not valid YAML", "Fix this line, or the one above it.") from None


def as_table(value: object) -> Table:
    """Returns a mapping with its keys in lower case and YAML's `<<` merged in. Anything else gives an empty one."""
    if not isinstance(value, dict):
        return {}
    table = {str(key).lower(): item for key, item in value.items()}
    for merged in as_list(table.pop("<<", None)):
        table = as_table(merged) | table
    return table


def as_list(value: object) -> list[Any]:
    if isinstance(value, list):
        return value
    return [value] if value else []


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if value is None or isinstance(value, dict | list):
        return ""
    return str(value).strip()


def as_flag(value: object) -> bool | None:
    text = as_text(value).lower()
    if text in ("true", "yes", "on", "1"):
        return True
    if text in ("false", "no", "off", "0"):
        return False
    return None


def patterns_under(key: str, table: Table) -> list[str]:
    """Returns the texts that a setting lists. Raises `Invalid` if it holds anything else."""
    items = as_list(table.get(key.lower()))
    if any(isinstance(item, dict | list) for item in items):
        raise Invalid(TOP, f"“{key}” is not a list of paths", "Write each path as plain text, in quotes.")
    return [as_text(item) for item in items if as_text(item)]


def as_folder(value: object, default: str = ".") -> str:
    """Returns a folder's path with a / at its end, or nothing for the top."""
    path = posixpath.normpath(as_text(value).replace("\\", "/") or default)
    return "" if path == "." else path + "/"
