"""Parses a pattern of the `lines` setting, such as "(xp:: {award} ~ {note})"."""

import re
from collections.abc import Sequence

from journal.lazy_regex import LazyRegex
from journal.notes.habits.habits import Blank, Part, Pattern
from journal.notes.habits.plain_text import plain_text
from journal.notes.habits.tokens import forms_of
from journal.notes.habits.vocabulary import SESSION_FACTS, USUAL, Kind, VerbForm, Vocabulary
from journal.problems import TOP, Invalid, Located
from journal.text import closest, keyword, listed, suggest

BRACKETS = {"(": ")", "[": "]"}
AND_SO_ON = ", ..."  # At the end of a pattern, this says that a list follows its label.
_BLANK = LazyRegex(r"\{([^{}]*)\}")
_EXAMPLE = 'Write it like "Session XP: {award}".'


def parse_pattern(
    text: str, vocabulary: Vocabulary = USUAL, fixed: Sequence[tuple[str, str]] = (), at: Located = TOP
) -> Pattern:
    """Returns the pattern, or raises `Invalid` with the fix."""
    is_list = text.endswith("}" + AND_SO_ON)
    pieces = _BLANK.split(text.removesuffix(AND_SO_ON) if is_list else text)
    if any("{" in piece or "}" in piece for piece in pieces[::2]):
        raise Invalid(at, "a brace in this pattern has no partner", "Write each blank like {award}.")
    wordings = [_wording(piece, index, vocabulary) for index, piece in enumerate(pieces[::2])]
    names = [keyword(name) for name in pieces[1::2]]
    if not any(wordings):
        raise Invalid(at, "this pattern has only blanks, so it would match any line", _EXAMPLE)
    given = [*filter(None, names), *(name for name, _ in fixed)]
    verb = only_verb(given, vocabulary, at)
    kinds = kinds_of(given, verb, vocabulary, at)

    parts: list[Part] = list(wordings[0])
    for name, following in zip(names, wordings[1:], strict=True):
        blank = _blank(name, kinds.get(name, "text"), parts, following, vocabulary)
        if parts and is_for_text(parts[-1]) and is_for_text(blank):
            message = "two blanks for text stand side by side, so it is not clear where the first ends"
            raise Invalid(at, message, 'Put between them what your lines have there, as in "{who}: {note}".')
        parts += [blank, *following]
    return Pattern(tuple(parts), verb.name if verb else "", tuple(fixed), is_list)


def is_for_text(part: Part) -> bool:
    return isinstance(part, Blank) and part.kind != "number"


def verbs_among(names: Sequence[str], vocabulary: Vocabulary) -> list[VerbForm]:
    """Returns the verbs that are named. One verb's name may be another's detail, and is then only that."""
    verbs = [verb for name in names if name not in SESSION_FACTS and (verb := vocabulary.verb(name))]
    return [verb for verb in verbs if not any(verb.name in other.all_details() for other in verbs)] or verbs


def only_verb(names: Sequence[str], vocabulary: Vocabulary, at: Located) -> VerbForm | None:
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise Invalid(at, f"“{repeated}” is given twice in this pattern", "Keep one, and write {} for the other.")
    verbs = verbs_among(names, vocabulary)
    if len(verbs) > 1:
        message = f"this pattern has more than one verb: {listed(verb.name for verb in verbs)}"
        raise Invalid(at, message, "Write a pattern for each. Both can match in one line.")
    return verbs[0] if verbs else None


def kinds_of(names: Sequence[str], verb: VerbForm | None, vocabulary: Vocabulary, at: Located) -> dict[str, Kind]:
    """Returns what each name takes, and rejects one that means nothing beside this verb."""
    kinds = dict(SESSION_FACTS)
    if verb:
        kinds |= verb.all_details() | {verb.name: verb.kind}
    # A misspelt verb is the likelier cause, so it is reported before any detail that it leaves without a verb.
    details = vocabulary.detail_names()
    for name in sorted(names, key=lambda name: name in details):
        if name not in kinds:
            raise unknown_name(name, verb, vocabulary, at)
    return kinds


def unknown_name(name: str, verb: VerbForm | None, vocabulary: Vocabulary, at: Located) -> Invalid:
    details = vocabulary.detail_names()
    if name in details and verb:
        return Invalid(at, f"“{verb.name}” has no “{name}”", suggest(name, verb.all_details()))
    if name == "xp":
        hint = "Write award for XP to each, split for XP to share, or expect for a running total."
        return Invalid(at, "“xp” does not say what to do with the number", hint)
    if name in details:
        hint = "Name a verb such as award as well. If nothing here is to be counted, write {} in its place."
        return Invalid(at, f"“{name}” is a detail of an event, but there is no verb beside it", hint)
    choices = [*(each.name for each in vocabulary.verbs), *details, *SESSION_FACTS]
    if closest(name, choices):
        hint = suggest(name, choices)
    else:
        hint = "Use a verb such as award, a detail such as who or note, or else party, absent, date or when."
    return Invalid(at, f"“{name}” is not a verb or a detail of this campaign's system", hint)


def _wording(text: str, index: int, vocabulary: Vocabulary) -> tuple[str, ...]:
    """Returns the forms of the text between two blanks. Any bullet that starts a pattern stands for every bullet."""
    if index == 0:
        text = re.sub(r"^\s*(?:> ?)*(?:[*+] )", "- ", text).lstrip("> ")
    return forms_of(plain_text(text), vocabulary.language)


def _blank(name: str, kind: Kind, before: list[Part], following: tuple[str, ...], vocabulary: Vocabulary) -> Blank:
    if kind == "amount" and following and following[0] in vocabulary.coins:
        return Blank(name, "number", coin=following[0])
    # As text, "{loot} gold" would make an item of all the line before that word.
    if kind == "amount" and not before and following and following[0].isalpha():
        return Blank(name, "number")
    opened = len([part for part in before if part in BRACKETS])
    closed = len([part for part in before if part in BRACKETS.values()])
    return Blank(name, kind, in_brackets=opened > closed)
