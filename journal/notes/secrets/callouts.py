"""Finds secret callouts, and what stands under one as if it were its body."""

import re
from collections.abc import Iterator

from journal.lazy_regex import LazyRegex
from journal.notes.blocks import CONTAINERS, outline, row_starts
from journal.notes.fences import FENCE, OPENING_FENCE
from journal.notes.secrets.cuts import Cut, Doubt

LACKS_QUOTES = Doubt(
    "this stands right under a secret callout, but its lines do not start with >",
    "If it is secret, start each of its lines with >. If not, leave a blank line between the callout's text and it.",
)

_CALLOUT = LazyRegex(
    rf"(?P<lead>{CONTAINERS})\[!\s*(?:secret|gm|dm)\s*(?:\|(?P<options>[^\]]*))?\][+-]?(?P<title>.*)",
    re.IGNORECASE,
    needs=("[!",),
)
_FOR = LazyRegex(r"(?:^|\|)\s*for[\s:]+([^|]+)", re.IGNORECASE)
_NEW_BLOCK = LazyRegex(rf"#{{1,6}}(?: |$)|{FENCE}|[-*+] +\S|1[.)] +\S|(?:---+|\*\*\*+)\s*$")
_HEADING = LazyRegex(r"#{1,6}(?: |$)")
_ITEM = LazyRegex(r"(?:[-*+]|\d{1,9}[.)]) ")
_FENCE = LazyRegex(OPENING_FENCE)


def find_callouts(text: str) -> Iterator[Cut]:
    """Yields a cut for each secret callout, and a doubtful one for a body that lacks its `>`."""
    if not _CALLOUT.may_match(text):
        return
    rows = text.split("\n")
    starts = row_starts(rows)
    code_rows: dict[int, str] | None = None
    index = 0
    while index < len(rows):
        first = index
        marker = _CALLOUT.match(rows[index])
        index += 1
        if not marker or ">" not in marker["lead"]:
            continue
        depth, column = marker["lead"].count(">"), marker["lead"].expandtabs(4).rindex(">")
        while index < len(rows) and _continues_callout(rows[index], depth, column):
            index += 1
        outer_quotes = ">" * (depth - 1) + "\n"
        names = _names(marker["options"] or "")
        yield Cut(starts[first], starts[index], "a callout", outer_quotes, mark="none", for_names=names)
        title = marker["title"].strip(" *_")
        awaits_body = (not title or title.endswith(":")) and not "".join(rows[first + 1 : index]).strip("> \t")
        body = _start_of_body(rows, index, column, awaits_body)
        if body is None:
            continue
        if code_rows is None:
            code_rows = outline(text).closing_fences
        # A callout that is only an example in a block of code has no body beyond that block.
        if first not in code_rows:
            index = _end_of_body(rows, body, _open_fence(rows[first:index]))
            yield Cut(starts[body], starts[index], "what is under a callout", outer_quotes, LACKS_QUOTES)


def _names(options: str) -> tuple[str, ...]:
    given = _FOR.search(options)
    names = re.split(r",|&|\band\b", given[1]) if given else []
    return tuple(name.strip() for name in names if name.strip())


def _after_quotes(row: str) -> str:
    return row.lstrip(" \t\xa0>")


def _split_quotes(row: str) -> tuple[str, str]:
    rest = _after_quotes(row)
    return row[: len(row) - len(rest)].expandtabs(4), rest


def _continues_callout(row: str, depth: int, column: int) -> bool:
    """Tells whether a line goes with the callout above. Any does, unless it is blank or starts something new."""
    quotes, rest = _split_quotes(row)
    if quotes.count(">") >= depth:
        return True
    if not rest.strip():
        return False
    is_next_item = len(quotes) < column and re.match(r"\d+[.)] ", rest)
    starts_block = len(quotes) < column + 4 and _NEW_BLOCK.match(rest)
    return not (is_next_item or starts_block)


def _start_of_body(rows: list[str], index: int, column: int, awaits_body: bool) -> int | None:
    """Finds the line after a callout that its writer may have meant to be inside it."""
    while awaits_body and index < len(rows) and not _after_quotes(rows[index]):
        index += 1
    if index == len(rows) or _CALLOUT.match(rows[index]):
        return None
    quotes, rest = _split_quotes(rows[index])
    if awaits_body:
        is_next_section = _HEADING.match(rest) and not rows[index - 1].strip()
        return None if is_next_section else index
    is_outer_item = len(quotes) < column and column > 1
    return index if _FENCE.match(rest) or (_ITEM.match(rest) and not is_outer_item) else None


def _open_fence(rows: list[str], fence: str = "") -> str:
    """Returns the fence of the block of code that is still open after these lines, if there is one."""
    for row in rows:
        rest = _after_quotes(row).rstrip()
        if not fence:
            opening = _FENCE.match(rest)
            fence = opening[0] if opening else ""
        elif rest.startswith(fence) and not rest.strip(fence[0]):
            fence = ""
    return fence


def _end_of_body(rows: list[str], start: int, fence: str) -> int:
    """Finds the heading or blank line that ends a body. Code, and a list with gaps between its items, go on past."""
    is_list = False
    end = start
    for index in range(start, len(rows)):
        quotes, rest = _split_quotes(rows[index])
        if not rest:
            continue
        if not fence and index > start:
            is_after_gap = index > end
            continues_list = is_list and (_ITEM.match(rest) or quotes.endswith("  "))
            is_under_heading = end == start + 1 and _HEADING.match(rows[start])
            if _HEADING.match(rest) or (is_after_gap and not continues_list and not is_under_heading):
                break
        is_list = is_list or (not fence and bool(_ITEM.match(rest)))
        fence = _open_fence([rest], fence)
        end = index + 1
    return end
