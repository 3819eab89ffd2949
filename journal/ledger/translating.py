"""Puts what players read into the campaign's language.

A replay works in English, so no total and no message to the GM depends on the language. Text is translated as it is
handed over, and only if it is a `Phrase` or a `Working`. To translate a new one, add its English template to the files
in `journal/translation/phrases/`.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar, cast

from journal.ledger.working import Phrase, Working
from journal.translation.catalogue import translate
from journal.translation.locales import is_english, local_figure

Data = TypeVar("Data")
Translator = Callable[[str | Working], str]


def in_language(text: object, language: str) -> str:
    """Returns a phrase, a working or a number as plain text in a language. Other text stays as it is."""
    if type(text) is str:
        return text
    if type(text) is int or type(text) is Fraction:
        return local_figure(text, language)
    if is_english(language) or not isinstance(text, Phrase | Working):
        return str(text)
    blanks = {**text.blanks, "n": text.amount} if isinstance(text, Working) else text.blanks
    filled = {name: in_language(value, language) for name, value in blanks.items()}
    return translate(text.template, language, blanks.get("n")).format_map(filled)


def translator(language: str) -> Translator:
    """Returns a function that gives a line as plain text in a language. English needs no more than `str`."""
    return str if is_english(language) else partial(in_language, language=language)


def with_phrases_translated(data: Data, language: str) -> Data:
    """Returns lists and tuples, such as panels, with each phrase in them translated."""
    return data if is_english(language) else cast(Data, _translated(data, language))


def _translated(data: Any, language: str) -> Any:
    if isinstance(data, Phrase):
        return in_language(data, language)
    if not isinstance(data, list | tuple):
        return data
    members = [_translated(member, language) for member in data]
    kind: Any = type(data)
    return kind(*members) if hasattr(kind, "_fields") else kind(members)
