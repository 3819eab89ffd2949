"""Keeps a sum as data, called a working, so that a row's amount and its words come from one expression."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal, Self

from journal.text import figure

Number = int | Fraction
Operation = Literal["number", "same", "negate", "add", "subtract", "multiply", "divide", "round down", "round up"]

_SUMS = ("add", "subtract")
_PRODUCTS = ("multiply", "divide")


def _fill(template: str, blanks: Mapping[str, object], amount: Number | None = None) -> str:
    """Returns the template with its blanks filled in, and any amount as `{n}`. Numbers are written as figures."""
    shown = {**blanks}
    for name in blanks:
        value = blanks[name]
        if type(value) is int or type(value) is Fraction:
            shown[name] = figure(value)
    if amount is not None and "{n}" in template:
        shown["n"] = figure(amount)
    return template.format_map(shown)


class Phrase(str):
    """Holds text along with its template and blanks, so that it can be translated as a whole."""

    __slots__ = ("blanks", "template")

    template: str
    blanks: dict[str, object]

    def __new__(cls, template: str, /, **blanks: object) -> Self:
        phrase = str.__new__(cls, _fill(template, blanks))
        phrase.template = template
        phrase.blanks = blanks
        return phrase

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), self.blanks


def name_list(names: Iterable[str]) -> str:
    """Returns names as a phrase, as in "Ana, Bo and Cy"."""
    *first, last = list(names) or [""]
    return Phrase("{first} and {last}", first=", ".join(first), last=last) if first else last


def percentage(part: Number) -> Phrase:
    """Returns a part of a whole as a phrase, as in "12.5%"."""
    return Phrase("{n}%", n=part * 100)


@lru_cache(maxsize=64)
def common_word(word: str) -> Phrase:
    """Returns a word that the GM may have chosen as a phrase, so that it is translated if it is ours, like "coins"."""
    return Phrase(word.replace("{", "{{").replace("}", "}}"))


def as_text(words: "str | Working") -> str:
    """Returns words as a `str` that can still be translated."""
    if type(words) is str:
        return words
    if isinstance(words, Working):
        return Phrase("{working}", working=words)
    return words if isinstance(words, Phrase) else str(words)


class Working:
    """Holds an exact amount, with the operation and operands that gave it. `str` gives its words.

    Start from a `Term`, and combine with `+`, `-`, `*`, `/` and the methods here. A working never changes.
    Its words are one whole `template`, in which `{n}` stands for the amount.
    """

    __slots__ = ("_words", "amount", "blanks", "operands", "operation", "template")

    def __init__(
        self,
        amount: Number,
        operation: Operation,
        operands: "tuple[Working, ...]",
        template: str,
        blanks: dict[str, object],
    ) -> None:
        self.amount = amount
        self.operation = operation
        self.operands = operands
        self.template = template
        self.blanks = blanks
        self._words: str | None = None

    def __str__(self) -> str:
        # The words are kept, since one working often serves every member's row.
        if self._words is None:
            self._words = _fill(self.template, self.blanks, self.amount)
        return self._words

    def __repr__(self) -> str:
        return f"Working({str(self)!r})"

    def __add__(self, other: "Working | Number") -> "Working":
        return total([self, _as_working(other)])

    def __sub__(self, other: "Working | Number") -> "Working":
        right = _as_working(other)._bracketed_if(_SUMS)
        return Working(self.amount - right.amount, "subtract", (self, right), "{a} − {b}", {"a": self, "b": right})

    def __mul__(self, other: "Working | Number") -> "Working":
        left = self._bracketed_if(_SUMS)
        right = _as_working(other)._bracketed_if(_SUMS)
        return Working(left.amount * right.amount, "multiply", (left, right), "{a} × {b}", {"a": left, "b": right})

    def __truediv__(self, other: "Working | Number") -> "Working":
        left = self._bracketed_if(_SUMS)
        right = _as_working(other)._bracketed_if(_SUMS + _PRODUCTS)
        amount = Fraction(left.amount, right.amount)
        return Working(amount, "divide", (left, right), "{a} ÷ {b}", {"a": left, "b": right})

    def __neg__(self) -> "Working":
        """Returns the amount as one that is taken away. The words stay, since "5 spent" explains a row of −5."""
        negative = Working(-self.amount, "negate", (self,), "{working}", {"working": self})
        negative._words = str(self)
        return negative

    def worded(self, template: str, /, **blanks: object) -> "Working":
        """Returns the same amount in a longer phrase, where `{working}` stands for the words so far."""
        return Working(self.amount, "same", (self,), template, {"working": self, **blanks})

    def reworded(self, template: str, /, **blanks: object) -> "Working":
        """Returns the same step in other words, which may use its blanks, such as the `{a}` and `{b}` of `a - b`."""
        return Working(self.amount, self.operation, self.operands, template, {**self.blanks, **blanks})

    def with_result(self) -> "Working":
        """Returns the working followed by what it comes to, as in "6 × 50 = 300"."""
        return Working(self.amount, "same", (self,), "{working} = {n}", {"working": self})

    def among(self, heads: int) -> "Working":
        """Returns one of that many equal shares, as in "900 shared; among 4"."""
        blanks: dict[str, object] = {"working": self, "heads": heads}
        operands = (self, _bare_number(heads))
        return Working(Fraction(self.amount, heads), "divide", operands, "{working}; among {heads}", blanks)

    def times(self, factor: Number, words: str) -> "Working":
        """Returns the amount multiplied in a step of its own, as in "100 awarded; × 50% (absent)"."""
        by = stated(factor, words)
        blanks: dict[str, object] = {"working": self, "factor": by}
        return Working(self.amount * factor, "multiply", (self, by), "{working}; × {factor}", blanks)

    def rounded_to(self, whole: int) -> "Working":
        """Returns the working followed by its rounded result, which `System.round` gives. Up is away from zero."""
        top, bottom = self.amount.as_integer_ratio()
        if top == whole * bottom:
            return Working(whole, "same", (self,), "{working} = {n}", {"working": self})
        blanks: dict[str, object] = {"working": self, "exact": self.amount}
        if abs(whole) * bottom > abs(top):
            return Working(whole, "round up", (self,), "{working} = {n} ({exact} rounded up)", blanks)
        return Working(whole, "round down", (self,), "{working} = {n} ({exact} rounded down)", blanks)

    def _bracketed_if(self, operations: tuple[str, ...]) -> "Working":
        return self.worded("({working})") if self.operation in operations else self


class Term(Working):
    """Gives a number its words: `Term(50)`, `Term(3, "torches")` or `Term(50, "{n} for {deed}", deed=deed)`.

    Words that have neither `{n}` nor blanks follow the number. Pass text that the GM typed as a blank.
    """

    __slots__ = ()

    def __init__(self, amount: Number, words: str = "{n}", /, **blanks: object) -> None:
        if type(amount) is not int and type(amount) is not Fraction:
            raise TypeError(f"a Term takes a whole number or a Fraction, not {amount!r}")
        if blanks or "{n}" in words:
            Working.__init__(self, amount, "number", (), words, blanks)
        else:
            Working.__init__(self, amount, "number", (), "{n} {unit}", {"unit": words})


def stated(amount: Number, words: str) -> Working:
    """Returns an amount whose words are already written."""
    return Working(amount, "number", (), "{words}", {"words": words})


def total(terms: Sequence[Working]) -> Working:
    """Returns the sum of one or more workings, as in "50 + 200 + 25"."""
    if len(terms) == 1:
        return terms[0]
    names, template = _blanks_of_sum(len(terms))
    amount = sum([term.amount for term in terms])
    return Working(amount, "add", tuple(terms), template, dict(zip(names, terms, strict=True)))


@lru_cache(maxsize=32)
def _blanks_of_sum(size: int) -> tuple[list[str], str]:
    """Returns the names of the blanks in a sum of that many terms, and its template."""
    names = [f"term{number}" for number in range(size)]
    return names, " + ".join(f"{{{name}}}" for name in names)


def _as_working(value: Working | Number) -> Working:
    return value if isinstance(value, Working) else _bare_number(value)


@lru_cache(maxsize=256, typed=True)
def _bare_number(number: Number) -> Working:
    """Returns a number without words. A working never changes, so one serves each use of a rule's constant."""
    return Term(number)
