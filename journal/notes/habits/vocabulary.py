"""Lists what a blank or a column may be named after, and the words that each language uses around XP."""

from functools import cache
from typing import Literal, NamedTuple

from journal.languages import shipped_languages
from journal.text import fold

# An "amount" is money or the name of an item, so it may be a number or text.
Kind = Literal["number", "amount", "names", "flag", "text"]

# These say something about the whole session, and belong to no event.
SESSION_FACTS: dict[str, Kind] = {"party": "names", "absent": "names", "date": "text", "when": "text"}
_ON_ANY_EVENT: dict[str, Kind] = {"who": "names", "note": "text", "override": "text"}


class VerbForm(NamedTuple):
    name: str
    kind: Kind
    details: tuple[tuple[str, Kind], ...] = ()

    def all_details(self) -> dict[str, Kind]:
        return dict(self.details) | _ON_ANY_EVENT


_PENDING: tuple[tuple[str, Kind], ...] = (("pending", "flag"),)
_IN_EVERY_SYSTEM = (
    VerbForm("award", "number", _PENDING),
    VerbForm("split", "number", _PENDING),
    VerbForm("expect", "number", (("account", "text"),)),
    VerbForm("loot", "amount", (("value", "number"), ("count", "number"))),
    VerbForm("pay", "amount"),
)


class Vocabulary(NamedTuple):
    """Holds what reading a log needs to know of the campaign's system. The defaults suit every system."""

    verbs: tuple[VerbForm, ...] = _IN_EVERY_SYSTEM
    coins: tuple[str, ...] = ("gp", "sp", "cp")
    xp_name: str = "XP"
    language: str = "en"

    def verb(self, name: str) -> VerbForm | None:
        return next((verb for verb in self.verbs if verb.name == name), None)

    def detail_names(self) -> list[str]:
        return list(dict.fromkeys(name for verb in self.verbs for name in verb.all_details()))


USUAL = Vocabulary()


@cache
def words_in(language: str, name: str) -> frozenset[str]:
    """Returns a language's list of that name, with the English one. A language that is not shipped gets English."""
    wanted = ("en", _code(language))
    return frozenset(fold(word) for each in shipped_languages() if each.code in wanted for word in each.habits[name])


@cache
def words_in_any_language(name: str) -> frozenset[str]:
    return frozenset(fold(word) for language in shipped_languages() for word in language.habits[name])


@cache
def thousands_marks(language: str) -> str:
    """Returns the characters that may group a number's digits. Thin spaces and apostrophes do in any language."""
    marks = {each.code: "".join(each.habits["thousands"]) for each in shipped_languages()}
    return marks.get(_code(language), marks["en"]) + "\u2009\u202f'’"


def _code(language: str) -> str:
    return language.lower().replace("_", "-").partition("-")[0]
