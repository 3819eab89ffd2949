"""Finds likely secrets within a line: in brackets, after a label in mid-paragraph, and between spoiler bars."""

import re
from collections.abc import Iterator

from journal.lazy_regex import LazyRegex
from journal.notes.blocks import CONTAINERS
from journal.notes.secrets.cuts import Cut, Doubt
from journal.notes.secrets.extents import LIKELY_SECRET, Layout, doubt_about
from journal.notes.secrets.lookalikes import without_an_end
from journal.notes.secrets.signs import OwnWords, is_gm, is_label, is_phrase
from journal.notes.secrets.wordings import joined, wordings
from journal.source.mapped_text import MappedText

# These are two patterns, since one that starts with a single character is much quicker to search for.
_LABEL_AFTER_A_BRACKET = r"(?<![\[\]].)(?!/)(?P<words>[^:()\[\]\n]{1,60}?)(?P<after>:| [-–—] |[–—]|[)\]])"
_IN_ROUND_BRACKETS = LazyRegex(rf"\({_LABEL_AFTER_A_BRACKET}", needs=("(",))
_IN_SQUARE_BRACKETS = LazyRegex(rf"\[{_LABEL_AFTER_A_BRACKET}", needs=("[",))
_LABEL_AFTER_A_STOP = LazyRegex(r"(?:[.!?;,|][*_\"”]*+ ++|\||<br ?/?> *| [-–—] | (?=\*\*))(?=([^.!?;,|:()\n]{1,40}):)")
_BRACKETS = {"(": LazyRegex(r"[()]"), "[": LazyRegex(r"[\[\]]")}
_CELL_END = LazyRegex(r"\[\[[^\[\]\n]*\]\]|(?P<end>(?<!\\)\||$)", re.MULTILINE)
_QUOTED_KEY = LazyRegex(r"`\s*=\s*this\.(?P<key>[\w-]+)\s*`", needs=("`",))

_CODE_OR_BARS = LazyRegex(r"`[^`\n]+`|(?<![|\\])\|\|(?!\|)")
_SPACED_SPOILER = LazyRegex(r"\|\| [^|\n]+ \|\|[.!?,]?[ \t]*$", re.MULTILINE)
_SPOILER_IN_CELL = LazyRegex(r"(?<=\s)\|\|[^|\s](?:[^|\n]*[^|\s])?\|\|(?!\||\w)")


def find_brackets(story: MappedText, layout: Layout, own: OwnWords) -> Iterator[Cut]:
    """Yields a cut of each `(GM note: …)`, and of each paragraph or item that says `(GM only)`."""
    done = 0
    matches = [*_IN_ROUND_BRACKETS.finditer(layout.text), *_IN_SQUARE_BRACKETS.finditer(layout.text)]
    for match in sorted(matches, key=lambda match: match.start()):
        words = match["words"]
        if match.start() < done:
            continue
        if match["after"] in ")]":
            is_link = layout.text.startswith(("(", "[", ":"), match.end())
            if not is_link and (is_phrase(words, own) or _is_spoiler_alert(words, own)):
                yield from _around_a_remark(layout, match.start(), doubt_about(words, own))
        elif is_label(words, own) or is_gm(words, own):
            done = _closing_bracket(story, match.start())
            if layout.text.startswith("(", done) and layout.text[match.start()] == "[":
                done = _closing_bracket(story, done)  # It is a link's label, and the address goes with it.
            start, done = _with_its_markup(layout.text, match.start(), done)
            yield inline_cut(layout.text, start, done, "a remark in brackets", doubt_about(words, own))


def find_labels_in_mid_line(layout: Layout, own: OwnWords) -> Iterator[Cut]:
    """Yields a cut from each label that follows other text to the end of its paragraph or table cell."""
    end = 0
    for match in _labels_after_stops(layout):
        start = match.end()
        is_gm_field = layout.text.startswith("::", match.end(1)) and is_gm(match[1], own)
        if start < end or not (is_gm_field or is_label(match[1], own)):
            continue
        leaf = layout.leaf(layout.row_at(start))
        if leaf.kind in ("events", "code"):
            continue
        end = _cell_end(layout.text, start) if leaf.kind == "table" else _end_of_rows(layout, leaf.end)
        said = joined(layout.text[match.end(1) : end])
        if not said and leaf.kind != "table":
            end = _end_of_rows(layout, layout.next_heading(leaf.first))
        if said not in wordings("no"):
            yield inline_cut(layout.text, start, end, "a labelled passage", doubt_about(match[1], own))


def _labels_after_stops(layout: Layout) -> Iterator[re.Match[str]]:
    for start, row in layout.rows_with(":"):
        # A label ends in a colon, so the row need not be searched beyond its last.
        yield from _LABEL_AFTER_A_STOP.compiled.finditer(layout.text, start, start + row.rindex(":") + 1)


def find_quoted_keys(layout: Layout, own: OwnWords) -> Iterator[Cut]:
    """Yields a cut of each `=this.gm_notes`, with which Dataview shows a key of the front matter in the story."""
    for match in _QUOTED_KEY.finditer(layout.text):
        if is_label(match["key"], own) or is_gm(match["key"], own):
            yield inline_cut(layout.text, match.start(), match.end(), "a key's text", doubt_about(match["key"], own))


def find_spoilers(layout: Layout) -> Iterator[Cut]:
    """Yields a cut of each `||spoiler||`. Bars that are only empty cells or dividers stay."""
    text = layout.text
    done = 0
    if "||" not in text:
        return
    for match in _CODE_OR_BARS.finditer(text):
        if match.start() >= done and match[0] == "||":
            end = _spoiler_end(layout, match.start())
            if end:
                done = end
                yield inline_cut(text, match.start(), end, "a spoiler", LIKELY_SECRET)


def inline_cut(text: str, start: int, end: int, kind: str, doubt: Doubt | None) -> Cut:
    """Returns a cut that the GM's view marks within its line, unless it spans several."""
    return Cut(start, end, kind, doubt=doubt, mark="block" if "\n" in text[start:end] else "inline")


def _spoiler_end(layout: Layout, start: int) -> int:
    """Returns the end of the spoiler that these bars open, or 0 if they open none."""
    text = layout.text
    row = layout.row_at(start)
    kind = layout.leaf(row).kind
    if kind == "code":
        return 0
    if kind == "table":
        match = _SPOILER_IN_CELL.compiled.match(text, start)
        return match.end() if match else 0
    if text[start + 2 : start + 3].strip():
        closer = text.find("||", start + 2)
        return closer + 2 if closer >= 0 else 0
    match = _SPACED_SPOILER.compiled.match(text, start)
    return text.index("||", start + 2) + 2 if match and layout.rows[row].count("||") == 2 else 0


def _is_spoiler_alert(words: str, own: OwnWords) -> bool:
    return joined(words) in ("spoiler", "spoilers") and is_label(words, own)


def _around_a_remark(layout: Layout, offset: int, doubt: Doubt | None) -> Iterator[Cut]:
    """Yields a cut of the item, table row or paragraph that a remark such as `(GM only)` speaks of."""
    row = layout.row_at(offset)
    block = layout.leaf(row)
    container = layout.container(row)
    first, end = block.first, block.end
    if block.kind in ("events", "code"):
        return
    if block.kind == "table":
        first, end = (row, row + 1) if row > first else (first, end)
    elif container and container.kind == "item":
        first, end = container.first, layout.indented_end(container.first, container.end)
    elif re.sub(CONTAINERS, "", layout.rows[end - 1], count=1).rstrip("*_ ").endswith(":"):
        end = layout.next_heading(row)  # It introduces what follows.
    yield layout.cut_rows(first, layout.without_blank_end(first, end), "a labelled passage", doubt, "")


def _closing_bracket(story: MappedText, start: int) -> int:
    """Returns the offset after the bracket that closes the one at `start`."""
    opener = story.text[start]
    depth = 0
    for bracket in _BRACKETS[opener].compiled.finditer(story.text, start):
        depth += 1 if bracket[0] == opener else -1
        if not depth:
            return bracket.end()
    raise without_an_end(story, start)


def _with_its_markup(text: str, start: int, end: int) -> tuple[int, int]:
    """Widens a remark to take in an image's `!`, the emphasis around it and the space before it."""
    if text.endswith("![", 0, start + 1):
        start -= 1
    while text.endswith(("*", "_", "="), 0, start) and text.startswith(text[start - 1], end):
        start, end = start - 1, end + 1
    if text.endswith(" ", 0, start) and text[start - 2 : start - 1].strip(" \n>-*+"):
        start -= 1
    return start, end


def _cell_end(text: str, start: int) -> int:
    return next(match.start() for match in _CELL_END.compiled.finditer(text, start) if match["end"] is not None)


def _end_of_rows(layout: Layout, end: int) -> int:
    """Returns the offset at which the rows before `end` stop, short of their line break."""
    return layout.offset(end - 1) + len(layout.rows[end - 1])
