"""A lazy regular expression skips texts without its signs, so no pattern may be able to match without them."""

import pkgutil
import re
from importlib import import_module
from re import _constants as kinds
from re import _parser

import pytest

import journal
from journal.lazy_regex import LazyRegex

REPEATS = (kinds.MAX_REPEAT, kinds.MIN_REPEAT, kinds.POSSESSIVE_REPEAT)


class Proof:
    """Follows every way through a pattern. Each way is kept as the characters that it surely ends with, until it has
    passed one of the signs."""

    def __init__(self, regex):
        self.signs = regex.needs
        self.longest = max(map(len, self.signs))
        self.parsed = _parser.parse(regex.pattern, regex.flags)
        self.ignores_case = bool(self.parsed.state.flags & re.IGNORECASE) or "(?i" in regex.pattern

    def holds(self):
        return not self.through(self.parsed, {""})

    def through(self, items, ways):
        for kind, value in items:
            ways = self.past(kind, value, ways) if ways else ways
        return ways

    def past(self, kind, value, ways):
        if kind is kinds.LITERAL:
            return self.past_character(chr(value), ways)
        if kind is kinds.IN:
            return {way for member in value for way in self.past(*member, ways)}
        if kind is kinds.BRANCH:
            return {way for branch in value[1] for way in self.through(branch, ways)}
        if kind is kinds.SUBPATTERN:
            return self.through(value[-1], ways)
        if kind in REPEATS:
            return self.past_repeat(*value, ways)
        if kind is kinds.ASSERT and not self.through(value[1], {""}):
            return set()
        return ways if kind in (kinds.AT, kinds.ASSERT, kinds.ASSERT_NOT) else {""}

    def past_character(self, character, ways):
        if self.ignores_case and character.lower() != character.upper():
            return {""}
        return {(way + character)[-self.longest :] for way in ways if not (way + character).endswith(self.signs)}

    def past_repeat(self, least, most, items, ways):
        for _ in range(least):
            ways = self.through(items, ways)
        # After further rounds, nothing is assumed of what a way ends with.
        return ways | {""} if ways and most > least else ways


def regexes_with_signs():
    for module in pkgutil.walk_packages(journal.__path__, "journal."):
        if module.name == "journal.__main__":
            continue
        for name, value in vars(import_module(module.name)).items():
            yield from ((module.name, name, each) for each in regexes_in(value) if each.needs)


def regexes_in(value):
    if isinstance(value, list | tuple):
        return [regex for item in value for regex in regexes_in(item)]
    return [value] if isinstance(value, LazyRegex) else []


def test_no_pattern_can_match_without_its_signs():
    found = list(regexes_with_signs())
    assert len(found) > 50
    assert [(module, name) for module, name, regex in found if not Proof(regex).holds()] == []


@pytest.mark.parametrize(
    ("pattern", "needs", "holds"),
    [
        (r"\[/(\w+)\]", ("[/",), True),
        (r"\{%|\{:", ("{%", "{:"), True),
        (r"`{3,}|~{3,}", ("```", "~~~"), True),
        (r"\w+(?=:)", (":",), True),
        (r"[(\[]\w", ("(",), False),
        (r"[^:]", (":",), False),
        (r"\w+(?!:)", (":",), False),
        (r"a:?b", (":",), False),
        (r"`{2,}", ("```",), False),
        (r"\[ *!", ("[!",), False),
        (r"(?i)gm", ("gm",), False),
    ],
)
def test_the_proof_tells_needed_signs_from_others(pattern, needs, holds):
    assert Proof(LazyRegex(pattern, needs=needs)).holds() is holds


@pytest.mark.parametrize("text", ["no sign", "a: b: c", ": alone"])
def test_it_answers_as_the_compiled_pattern_does(text):
    lazy, plain = LazyRegex(r"(\w):.*", needs=(":",)), re.compile(r"(\w):.*")
    for method in ("search", "match", "fullmatch", "findall", "split"):
        assert repr(getattr(lazy, method)(text)) == repr(getattr(plain, method)(text))
    assert [match.span() for match in lazy.finditer(text)] == [match.span() for match in plain.finditer(text)]
    assert lazy.sub("-", text) == plain.sub("-", text)


def test_a_text_without_the_signs_compiles_nothing():
    assert LazyRegex("(:", needs=(":",)).search("no sign") is None
