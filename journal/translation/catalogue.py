"""Looks up the ledger's phrases, which `phrases/` holds under their English text."""

from functools import cache
from pathlib import Path

from journal.translation.locales import Text, base_language, plural_form

_FOLDER = Path(__file__).parent / "phrases"


@cache
def phrases_of(language: str) -> dict[str, Text]:
    """Returns a language's translations. It has none if it is English, or is not shipped."""
    file = _FOLDER / f"{base_language(language)}.toml"
    if not file.is_file():
        return {}
    import tomllib  # A build in English starts sooner without it.

    return tomllib.loads(file.read_text("utf-8"))


def translate(english: str, language: str, count: object = None) -> str:
    """Returns a phrase in a language, with its blanks still empty. One without a translation stays English."""
    return plural_form(phrases_of(language).get(english, english), count, language)
