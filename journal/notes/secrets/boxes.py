"""Finds other tools' callouts, boxes and spoiler quotes whose name or title is a likely sign of secrecy."""

import re
from collections.abc import Iterator

from journal.lazy_regex import LazyRegex
from journal.notes.blocks import CONTAINERS
from journal.notes.fences import FENCE, FENCE_SIGNS
from journal.notes.secrets.cuts import Cut
from journal.notes.secrets.extents import Layout, doubt_about
from journal.notes.secrets.lookalikes import without_an_end
from journal.notes.secrets.signs import OwnWords, is_likely_heading, is_state, names_a_secret
from journal.notes.secrets.wordings import joined, wordings
from journal.source.mapped_text import MappedText
from journal.text import one_typo_apart

_CALLOUT = LazyRegex(
    rf"^(?P<lead>{CONTAINERS})(?P<opener>\[ *!|!\[|\[)(?P<name>[^\[\]\n]{{1,80}})\](?![\](\[])[+-]?(?P<title>.*)",
    re.MULTILINE,
    needs=("[",),
)
_SPOILER_QUOTE = LazyRegex(r"^[ \t>]*>!(?![\[!])(?!.*!<)", re.MULTILINE, needs=(">!",))
_INDENTED_BOX = LazyRegex(
    r"^[ \t>]*+(?:!!!|\?\?\?|===)\+? *(?P<name>[\w-]*)(?P<title>.*)", re.MULTILINE, needs=("!!!", "???", "===")
)
_FENCE_OF_A_BOX = LazyRegex(
    rf"^{CONTAINERS}(?P<fence>:{{3,}}+|/{{3,}}+|`{{3,}}+|~{{3,}}+)[ \t]*+(?P<name>\{{.*\}}|[\w-]*)(?P<title>.*)",
    re.MULTILINE,
    needs=(":::", "///", *FENCE_SIGNS),
)
_ENDS_A_PARAGRAPH = LazyRegex(rf"\s*$|#{{1,6}} |{FENCE}")
_FOR_SOMEONE = LazyRegex(r"(?:^|\|)\s*for[\s:]+(?:the )?(?P<names>[^|]+)", re.IGNORECASE)
_TITLE_ROW = LazyRegex(r"\s*title: *(.*)")


def find_callouts(layout: Layout, own: OwnWords) -> Iterator[Cut]:
    """Yields a cut of each quote that starts like `> [!spoiler]`, `> [!note] GM notes` or `>!`."""
    for match in layout.matches_in_rows_with(">", _CALLOUT):
        if ">" in match["lead"] and _is_secret_callout(match, own):
            yield _cut_quote(layout, layout.row_at(match.start()), match["name"], own)
    for match in layout.matches_in_rows_with(">", _SPOILER_QUOTE):
        yield _cut_quote(layout, layout.row_at(match.start()), "", own)


def find_indented_boxes(layout: Layout, own: OwnWords) -> Iterator[Cut]:
    """Yields a cut of each box or tab of MkDocs, such as `!!! secret`."""
    end = 0
    for match in _INDENTED_BOX.finditer(layout.text):
        if _is_secret_box(match["name"], match["title"], own):
            row = layout.row_at(match.start())
            if row < end:
                continue
            end = layout.indented_end(row, row + 1)
            lacks_indent = end == row + 1
            end = layout.next_heading(row) if lacks_indent else _paragraph_end(layout, end - 1)
            yield layout.cut_rows(row, end, "a box", doubt_about(match["name"], own))


def find_fenced_boxes(story: MappedText, layout: Layout, own: OwnWords) -> Iterator[Cut]:
    """Yields a cut of each box between fences, such as `::: gm` or a block of `ad-secret`."""
    fences = list(_FENCE_OF_A_BOX.finditer(layout.text))
    done = 0
    for index, opener in enumerate(fences):
        title = opener["title"]
        titled = _TITLE_ROW.compiled.match(layout.text, opener.end())
        if titled and opener["name"].startswith("ad-"):
            title = titled[1]
        if opener.start() < done or not _is_secret_box(opener["name"], title, own):
            continue
        closer = _closing_fence(fences, index)
        if not closer:
            raise without_an_end(story, opener.start("fence"))
        done = closer.end()
        yield Cut(opener.start(), done, "a box", doubt=doubt_about(opener["name"], own))


def _is_secret_callout(match: re.Match[str], own: OwnWords) -> bool:
    name = match["name"]
    if not match["opener"].endswith("!"):
        return is_state(name, own)
    if _is_for_someone(name, own):
        return True
    return _is_secret_box(name, match["title"], own) or one_typo_apart(name.lower(), "secret")


def _is_for_someone(name: str, own: OwnWords) -> bool:
    """Tells whether a callout's name is like `for Cy` or `note|for Cy`, which lack only the word "secret"."""
    match = _FOR_SOMEONE.search(name)
    if not match or "for" in map(joined, own.not_secret):
        return False
    return joined(match["names"]) not in wordings("everyone")


def _is_secret_box(name: str, title: str, own: OwnWords) -> bool:
    return names_a_secret(name, own) or is_likely_heading(title.strip(' |"[]'), own)


def _cut_quote(layout: Layout, row: int, name: str, own: OwnWords) -> Cut:
    depth = re.split(r"[\[!]", layout.rows[row], maxsplit=1)[0].count(">")
    quote = layout.container(row)
    end = quote.end if quote else row + 1
    if depth == 1 and quote and not layout.rows[row].startswith(">"):
        end = max(end, layout.indented_end(row, end))
    elif depth == 1:
        end = _paragraph_end(layout, end - 1)  # A list right under it may be its text, without the `>`.
    if end == row + 1 and layout.rows[row].rstrip("+- ").endswith("]"):
        end = layout.next_heading(row)  # It is empty, so it must mean what follows.
    return layout.cut_rows(row, end, "a callout", doubt_about(name, own), ">" * (depth - 1) + "\n")


def _paragraph_end(layout: Layout, row: int) -> int:
    """Returns the first row after `row` that is blank, a heading or a fence."""
    end = row + 1
    while end < len(layout.rows) and not _ENDS_A_PARAGRAPH.match(layout.rows[end]):
        end += 1
    return end


def _closing_fence(fences: list[re.Match[str]], index: int) -> re.Match[str] | None:
    """Returns the fence that closes the one at `index`. A fence with a name opens a box or code inside it."""
    opened = [fences[index]["fence"]]
    for later in range(index + 1, len(fences)):
        fence = fences[later]
        if fence["fence"][0] != opened[0][0]:
            continue
        if fence["name"] or fence["title"].strip():
            opened.append(fence["fence"])
        elif len(fence["fence"]) >= len(opened[-1]):
            opened.pop()
            if not opened:
                return fence
    return None
