"""Finds each amount of XP in a log's lines."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from journal.guessing.trial import LogText
from journal.guessing.words import Forms, Phrases, Span, own_list, phrases
from journal.notes.habits.layout import Line
from journal.notes.habits.tokens import Token, tokenise
from journal.notes.habits.vocabulary import words_in

_LABEL_ENDS = (":", "=", "|")
_SIGNS = frozenset(":=|-+~≈(→>")
_LONGEST_LABEL = 5  # A label may go on for this many tokens after the name, as in “XP for this session:”.
_LONGEST_LINE = 3000
# In the games that pay in coins, “cp” is copper.
_ONLY_IN_CAPITALS = ("cp", "ip", "ap", "pe")
_COINS = ("gp", "sp", "pp", "po", "mo", "gold")


class Mention(NamedTuple):
    log: int
    line: Line
    tokens: list[Token]
    forms: Forms
    number: int  # This is the index of the number's token.
    core: Span  # The core runs from the number to the name of XP, and includes both.
    names_xp: bool = True  # If not, only the word “total” stands beside it.
    heading: Forms = ()  # These are the words of the heading about XP that it stands under.

    @property
    def value(self) -> int | None:
        """Returns the amount, unless it is a range, a sum or the like."""
        token = self.tokens[self.number]
        is_out_of = self.forms[self.number + 1 : self.number + 2] == ("/",)
        if token.tied_before or (token.tied_after and not is_out_of) or token.number is None:
            return None
        before = self.tokens[self.number - 1]
        return -token.number if self.number and before.is_sign and before.form != "+" else token.number


class XpName(NamedTuple):
    spellings: Phrases
    words: tuple[str, ...]  # A line without the last word of any spelling can be passed over quickly.
    unusual: str = ""  # This is the name as typed, if it is not one of the usual ones.


def xp_name(logs: list[LogText], language: str, own_name: str) -> XpName:
    """Returns what these logs call XP: the usual names, unless another game's name is in more of them."""
    usual = _name([own_name, *words_in(language, "xp")])
    others = dict.fromkeys([*own_list("en", "other-xp"), *own_list(language, "other-xp")])
    uses: Counter[XpName] = Counter()
    for name in (usual, *(_name([other], other) for other in others)):
        found = [mention for mention in find_mentions(logs, name, language, with_totals=False) if _is_no_coin(mention)]
        uses[name] = len({mention.log for mention in found})
    best = max(uses, key=lambda name: uses[name])
    return best if uses[best] > 1 else usual


def _name(spellings: list[str], unusual: str = "") -> XpName:
    return XpName(Phrases(spellings), tuple(text.casefold().split()[-1] for text in spellings), unusual)


def _is_no_coin(mention: Mention) -> bool:
    for token in mention.tokens[slice(*mention.core)]:
        if token.form in _ONLY_IN_CAPITALS:
            return mention.line.text[token.start : token.end].isupper() and set(_COINS).isdisjoint(mention.forms)
    return True


def find_mentions(logs: list[LogText], name: XpName, language: str, with_totals: bool = True) -> Iterator[Mention]:
    """Yields the amounts in the order written. Tables with a column of XP are left to be read as tables."""
    wanted = (*name.words, *words_in(language, "totals")) if with_totals else name.words
    for index, log in enumerate(logs):
        story = log.text.story.text.casefold()
        if not _has_any_word(story, name.words):
            continue
        heading: Forms = ()
        for line in _lines_outside_xp_tables(log, name, language):
            folded = line.text.casefold()
            if len(folded) > _LONGEST_LINE or not (heading or _has_any_word(folded, wanted)):
                continue
            tokens = tokenise(line.text, language)
            blank = Mention(index, line, tokens, tuple(token.form for token in tokens), 0, Span(0, 0))
            heading = _heading_after(blank, heading, name)
            yield from _in_line(blank._replace(heading=heading), name, language, with_totals)


def _has_any_word(text: str, words: tuple[str, ...]) -> bool:
    """Tells whether a word stands in a text with no letter beside it, so that “ip” is not found in every “ship”."""
    # The look behind follows the word, which lets the search skip ahead to it.
    escaped = (re.escape(word) for word in words if word in text)
    return any(re.search(rf"{word}(?<![^\W\d_]{word})(?![^\W\d_])", text) for word in escaped)


def _lines_outside_xp_tables(log: LogText, name: XpName, language: str) -> Iterator[Line]:
    """Yields a log's lines, but not the rows under a header that names XP, unless that header has a number itself."""
    in_tables: set[int] = set()
    for table in log.layout.tables:
        tokens = tokenise(" | ".join(table.headers), language)
        if name.spellings.are_in([token.form for token in tokens]) and not any(token.is_numeric for token in tokens):
            in_tables.update(table.rows)
    return (line for index, line in enumerate(log.layout.lines) if index not in in_tables)


def _heading_after(line: Mention, heading: Forms, name: XpName) -> Forms:
    """Returns the heading about XP that is in force once this line is read. Only a list continues it."""
    words = tuple(form for form in line.forms if form.isalpha())
    is_heading = line.line.text.startswith("#") or line.line.text.endswith(":")
    has_number = any(token.is_numeric for token in line.tokens)
    if is_heading and not has_number:
        is_only_about_xp = name.spellings.end_at(words, 0) and len(words) <= 3 and not {"&", ","} & set(line.forms)
        return words if is_only_about_xp else ()
    return heading if has_number and not line.line.text.startswith("#") else ()


def _in_line(line: Mention, name: XpName, language: str, with_totals: bool) -> list[Mention]:
    found = {}
    for span in name.spellings.spans(line.forms):
        if mention := _beside(line, span, language):
            found[mention.number] = mention
    if len(found) == 1 and (share := _share_after(found[min(found)], language)):
        return [share]
    if not found and line.heading and (listed := _in_list_of_xp(line, language)):
        return [listed]
    for _, end in phrases(language, "totals").spans(line.forms) if with_totals else ():
        number = _number_after(line, end)
        if number is not None and not _has_unit(line, number, language):
            found.setdefault(number, line._replace(number=number, core=Span(end - 1, number + 1), names_xp=False))
    return [found[number] for number in sorted(found)]


def _beside(line: Mention, name: Span, language: str) -> Mention | None:
    """Returns the number that belongs to a name of XP: the one before it, unless the name is a label."""
    start, end = name
    before = start - 1
    if before > 0 and phrases(language, "fillers").cover(line.forms[before:start]):
        before -= 1
    if before > 1 and line.forms[before - 1] == "/" and line.tokens[before - 2].is_numeric:
        before -= 2  # In “750/1000 XP”, the second number is only the next level's.
    after = _number_after(line, end)
    is_label = after is not None and line.forms[end] == ":"
    if before >= 0 and line.tokens[before].is_numeric and not is_label:
        return line._replace(number=before, core=Span(before, end))
    return None if after is None else line._replace(number=after, core=Span(start, after + 1))


def _number_after(line: Mention, position: int) -> int | None:
    for index in range(position, min(position + _LONGEST_LABEL, len(line.forms))):
        if line.forms[index] in _LABEL_ENDS:
            position = index
        if not (line.forms[index].isalpha() or line.forms[index] in "()_-"):
            break
    while position < len(line.forms) and line.forms[position] in _SIGNS:
        position += 1
    return position if position < len(line.forms) and line.tokens[position].is_numeric else None


def _share_after(pool: Mention, language: str) -> Mention | None:
    """Returns the second number of a line such as “XP: 1000 (250 each)”, which is the one that is paid."""
    for index in range(pool.core.end, len(pool.forms)):
        is_a_share = pool.tokens[index].is_numeric and phrases(language, "each").end_at(pool.forms, index + 1)
        if is_a_share and pool.forms[index - 1] in ("(", "=", ",", ":", "-", ">", "→"):
            return pool._replace(number=index, core=Span(pool.core.start, index + 1))
    return None


def _in_list_of_xp(line: Mention, language: str) -> Mention | None:
    """Returns the only number of a line under a heading about XP, as in “- Ana: 300”."""
    numbers = [index for index, token in enumerate(line.tokens) if token.is_numeric]
    if len(numbers) != 1 or _has_unit(line, numbers[0], language):
        return None
    return line._replace(number=numbers[0], core=Span(numbers[0], numbers[0] + 1))


def _has_unit(line: Mention, number: int, language: str) -> bool:
    """Tells whether a word after a number says that it is something else, as in “50 gold”."""
    following = number + 1
    if following == len(line.forms) or not line.forms[following].isalpha():
        return False
    return not any(phrases(language, name).end_at(line.forms, following) for name in ("for", "each", "split"))
