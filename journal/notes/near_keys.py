"""Front matter keys that are a slip away from one that affects numbers."""

from collections.abc import Callable, Iterator

from journal.notes.values import Fields, Items, Scalar, Value, flag_in
from journal.problems import Invalid
from journal.text import keyword, one_slip_apart

_XP_SPELLINGS = ("exp", "xps", "px", "experience", "xp-award", "xp-awarded", "xp-earned", "xp-gained")


def _is_number(value: Value) -> bool:
    return isinstance(value, Scalar) and value.text.lstrip("+-")[:1].isdigit()


def _is_words(value: Value) -> bool:
    return bool(value[0]) and not _is_number(value)


def _has_keys(value: Value) -> bool:
    return isinstance(value, Fields) or (isinstance(value, Items) and any(isinstance(i, Fields) for i in value.items))


# A near miss counts only if its value would suit the real key: `part: 2` and `event: The fair` are honest.
_Suits = dict[str, Callable[[Value], bool]]
_SESSION_KEYS: _Suits = {"events": _has_keys, "party": _is_words, "absent": _is_words, "session": _is_number}
_MEMBER_KEYS: _Suits = {"start": _has_keys, "npc": lambda value: flag_in(value) is not None}


def session_slips(fields: Fields) -> Iterator[Invalid]:
    yield from _slips(fields, _SESSION_KEYS)
    for key, value in fields.pairs:
        name = keyword(key.text)
        if name in _XP_SPELLINGS and _is_number(value):
            yield _slip(key, "xp")
        elif name in ("award", "split") and _is_number(value):
            hint = f"Write it as:\nevents:\n  - {name}: {value[0]}"
            yield Invalid(key, f"“{key.text}” is outside the list of events, so it would not be counted", hint)


def member_slips(fields: Fields) -> Iterator[Invalid]:
    return _slips(fields, _MEMBER_KEYS)


def type_slips(fields: Fields) -> Iterator[Invalid]:
    return _slips(
        fields, {"type": lambda value: isinstance(value, Scalar) and keyword(value.text) in ("pc", "session")}
    )


def _slips(fields: Fields, known: _Suits) -> Iterator[Invalid]:
    for key, value in fields.pairs:
        for meant, suits in known.items():
            if one_slip_apart(keyword(key.text), meant) and suits(value):
                yield _slip(key, meant)


def _slip(key: Scalar, meant: str) -> Invalid:
    return Invalid(key, f"“{key.text}” is not a key that is read, so it would not count", f"Did you mean “{meant}”?")
