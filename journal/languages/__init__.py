"""Holds the words that a GM may use in each shipped language. `en.py` explains every list.

The lists are Python and not data files, since every build would have to parse those.
"""

from typing import NamedTuple

from journal.languages import de, en, es, fr, it, pt


class Language(NamedTuple):
    code: str
    names: dict[str, list[str]]  # These name sessions and the party.
    signs: dict[str, list[str]]  # These suggest secrecy.
    habits: dict[str, list[str]]  # These go with XP, numbers and lists of names in a story.


_MODULES = {"de": de, "en": en, "es": es, "fr": fr, "it": it, "pt": pt}
_LANGUAGES = tuple(Language(code, words.NAMES, words.SIGNS, words.HABITS) for code, words in _MODULES.items())


def shipped_languages() -> tuple[Language, ...]:
    """Returns every language that has a file here."""
    return _LANGUAGES


def names_in_any_language(kind: str) -> list[str]:
    """Returns one of the lists under `names`, from all the languages together."""
    return [name for language in shipped_languages() for name in language.names[kind]]


def names_in_english(kind: str) -> list[str]:
    """Returns one of the English lists under `names`."""
    return en.NAMES[kind]
