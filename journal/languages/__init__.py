"""Holds the words that a GM may use in each shipped language. `en.py` explains every list.

The lists are Python and not data files, since every build would have to parse those.
"""

from functools import cache
from importlib import import_module
from typing import NamedTuple

_CODES = ("de", "en", "es", "fr", "it", "pt")  # Each is the name of a module here.


class Language(NamedTuple):
    code: str
    names: dict[str, list[str]]  # These name sessions and the party.
    signs: dict[str, list[str]]  # These suggest secrecy.
    habits: dict[str, list[str]]  # These go with XP, numbers and lists of names in a story.


@cache
def shipped_languages() -> tuple[Language, ...]:
    """Returns the words of every language."""
    languages = []
    for code in _CODES:
        words = import_module(f"{__name__}.{code}")
        languages.append(Language(code, words.NAMES, words.SIGNS, words.HABITS))
    return tuple(languages)


def names_in_any_language(kind: str) -> list[str]:
    """Returns one of the lists under `names`, from all the languages together."""
    return [name for language in shipped_languages() for name in language.names[kind]]


def names_in_english(kind: str) -> list[str]:
    """Returns one of the English lists under `names`."""
    return next(language.names[kind] for language in shipped_languages() if language.code == "en")
