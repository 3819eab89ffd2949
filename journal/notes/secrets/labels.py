"""Finds the sections under a heading that is a likely sign of secrecy, and the passages after such a label."""

import re
from collections.abc import Iterator
from functools import partial

from journal.lazy_regex import LazyRegex
from journal.notes.blocks import CONTAINERS
from journal.notes.secrets.cuts import SECTION, Cut, Doubt
from journal.notes.secrets.extents import LIKELY_SECRET, UNLISTED, Block, Layout, doubt_about
from journal.notes.secrets.sections import find_sections
from journal.notes.secrets.signs import OwnWords, is_gm, is_label, is_likely_heading, is_own_word, is_phrase
from journal.notes.secrets.wordings import joined, wordings, words_of

_HEADING_WITHOUT_SPACE = LazyRegex(r"^[ >]*+(?P<hashes>#{2,6}+|#(?=\w+ ))(?P<words>\w.*)", re.MULTILINE, needs=("#",))
_ITEM = LazyRegex(r"(?P<indent>[ \t]*+)(?:[-*+]|\d+[.)]) ")
_ITEM_BELOW = LazyRegex(rf"\n{_ITEM.pattern}")

# Emoji, emphasis and opening tags may come before a label.
_LEAD = rf"^{CONTAINERS}(?:<\w[^<>\n]{{0,80}}>|[^\w\n(\[|#`\"“]|_){{0,12}}+"
# A bare label is short and ends at a dash or with its line. This rules out an ordinary sentence in one step.
_DASH_OR_END_IS_NEAR = r"(?=[^-–—\n]{0,42}+(?:[-–—]|[ \t]*$))"
# These four find labels like `Secret: …`, `**GM notes** …`, `(GM only) …` and `GM notes - …`, in that order.
_AFTER_COLON = LazyRegex(_LEAD + r"(?P<words>\w[^:：\n|]{0,60}+)[:：](?!//)", re.MULTILINE, needs=(":", "："))
_EMPHASISED = LazyRegex(_LEAD + r"(?<=[*_=>])(?P<words>\w[^*_=<\n]{0,60}+)(?P<closer>[*_=]++|</\w+>)", re.MULTILINE)
_BRACKETED = LazyRegex(_LEAD + r"[(\[]!?(?P<words>\w[^:()\[\]\n]{0,60}+)[)\]](?![(\[\]:])", re.MULTILINE)
_BARE = LazyRegex(_LEAD + _DASH_OR_END_IS_NEAR + r"(?P<words>\w[^:\n|]{0,40}?)(?: [-–—] |[–—]|[ \t]*$)", re.MULTILINE)
_MOST_WORDS_IN_A_CREDIT = 2  # A credit is like "gm: Sam Reed".


def find_likely_sections(layout: Layout, own: OwnWords) -> Iterator[Cut]:
    """Yields a cut from each likely heading down to the next one of its level or higher."""
    for cut in find_sections(layout.text, partial(is_likely_heading, own=own)):
        # In code and among events, a line that starts with # is a comment.
        if layout.leaf(layout.row_at(cut.start)).kind not in ("events", "code"):
            yield cut._replace(doubt=LIKELY_SECRET)
    for match in layout.matches_in_rows_with("#", _HEADING_WITHOUT_SPACE):
        if is_likely_heading(match["words"], own):
            row = layout.row_at(match.start())
            yield layout.cut_rows(row, layout.next_heading(row, len(match["hashes"])), SECTION, LIKELY_SECRET)


def find_labels(layout: Layout, own: OwnWords) -> Iterator[Cut]:
    """Yields a cut from each label that starts a line to the end of its item or quote, or else to the next heading."""
    matches = []
    for form in (_AFTER_COLON, _EMPHASISED, _BRACKETED, _BARE):
        matches += [match for match in layout.matches_at_row_starts(form) if _is_sign(match, form, own)]
    end = 0
    for match in sorted(matches, key=lambda match: match.start()):
        row = layout.row_at(match.start())
        if row < end or layout.leaf(row).kind in ("events", "table"):
            continue
        if layout.leaf(row).kind == "code" and match["words"].islower() and not is_phrase(match["words"], own):
            continue  # It is a key, as in `private: no`.
        end, replacement = _extent(layout, row, says_more=bool(joined(_rest_of_line(match))))
        yield from _cut_passage(layout, row, end, doubt_about(match["words"], own), replacement)


def find_gm_fields(layout: Layout, own: OwnWords) -> Iterator[Cut]:
    """Yields a cut of each `gm:: …` field, and of each `gm: …` that is typed like an event's remark."""
    end = 0
    for match in layout.matches_at_row_starts(_AFTER_COLON):
        if not _is_gm_field(match, own):
            continue
        row = layout.row_at(match.start())
        if row >= end and layout.leaf(row).kind not in ("events", "table", "code"):
            end = _end_of_field(layout, match)
            yield from _cut_passage(layout, row, end, doubt_about(match["words"], own), "")


def _is_gm_field(match: re.Match[str], own: OwnWords) -> bool:
    """Tells a field or a remark from "GM: Sam" and "DM: You see a door", which say who ran the game or who speaks."""
    if not is_gm(match["words"], own):
        return False
    rest = _rest_of_line(match)
    return rest.startswith(":") or (match["words"].islower() and len(words_of(rest)) > _MOST_WORDS_IN_A_CREDIT)


def _end_of_field(layout: Layout, match: re.Match[str]) -> int:
    """Returns the row at which a field ends: with its list item, or else with its paragraph or at the next field."""
    row = layout.row_at(match.start())
    container = layout.container(row)
    if container and container.kind == "item" and container.first == row:
        return layout.without_blank_end(row, _container_end(layout, container))
    paragraph_end = layout.leaf(row).end
    end = next((later for later in range(row + 1, paragraph_end) if "::" in layout.rows[later]), paragraph_end)
    if end == row + 1 == paragraph_end and not joined(_rest_of_line(match)):
        return layout.next_heading(row)  # It is empty, so it must mean what follows.
    return end


def _cut_passage(layout: Layout, row: int, end: int, doubt: Doubt | None, replacement: str) -> Iterator[Cut]:
    cut = layout.cut_rows(row, end, "a labelled passage", doubt, replacement)
    if end == row + 1:
        yield from _marked_within_its_row(cut, layout.text)
    else:
        yield cut


def _is_sign(match: re.Match[str], form: LazyRegex, own: OwnWords) -> bool:
    words = match["words"]
    if form is _BARE:
        has_dash = match[0].rstrip().endswith(("-", "–", "—"))
        introduces_more = has_dash or _heads_a_list(match)
        return is_phrase(words, own) or is_own_word(words, own) or (introduces_more and is_label(words, own))
    if form is _BRACKETED:
        return is_label(words, own) or (is_gm(words, own) and "[!" in match[0])
    if not is_label(words, own):
        return False
    rest = _rest_of_line(match)
    if form is _AFTER_COLON:
        return joined(rest) not in wordings("no")
    # "**Secret** doors are everywhere" is a sentence.
    ends_with_stop = words.rstrip().endswith((".", "!"))
    return is_phrase(words, own) or ends_with_stop or not joined(rest) or rest.lstrip().startswith(("-", "–", "—"))


def _heads_a_list(match: re.Match[str]) -> bool:
    """Tells whether a list hangs under a bare label, as in an outline."""
    below = _ITEM_BELOW.compiled.match(match.string, match.end())
    if not below:
        return False
    item = _ITEM.match(match[0])
    return not item or len(below["indent"].expandtabs(4)) > len(item["indent"].expandtabs(4))


def _rest_of_line(match: re.Match[str]) -> str:
    end = match.string.find("\n", match.end())
    rest = match.string[match.end() : end if end >= 0 else None]
    return re.sub(r"</\w+>", "", rest)


def _extent(layout: Layout, row: int, says_more: bool) -> tuple[int, str]:
    """Returns the row at which a label's passage ends, and what must stand in its place."""
    leaf = layout.leaf(row)
    if leaf.kind in ("code", "fenced callout"):
        return leaf.end, ""
    container = layout.container(row)
    if container:
        end = layout.without_blank_end(row, _container_end(layout, container))
        # A label with nothing after it in its own item or quote must mean what follows that.
        if says_more or end > row + 1:
            return end, ""
    return layout.next_heading(row), "\n"


def _container_end(layout: Layout, container: Block) -> int:
    if container.kind == "item":
        # A list under the item belongs to it, even if it is indented too little for Markdown.
        return layout.indented_end(container.first, container.end)
    return container.end


def _marked_within_its_row(cut: Cut, text: str) -> Iterator[Cut]:
    """Yields the cut of one row, with marks that leave its list whole in the GM's view."""
    row = text[cut.start : cut.end].rstrip()
    words = re.sub(CONTAINERS, "", row, count=1)
    end = cut.start + len(row)
    yield cut._replace(mark="none")
    yield Cut(end - len(words), end, UNLISTED, mark="inline")
