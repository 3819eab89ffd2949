"""Translates or removes code that is meant for other tools, such as Liquid, Hugo, Dataview and Logseq. None is run."""

import re
from collections.abc import Callable, Iterator

from journal.lazy_regex import LazyRegex
from journal.notes.fences import OPENING_FENCE
from journal.notes.field_text import field_edits
from journal.notes.template_tags import TEMPLATE_TAG, liquid_block_ends, translate_tag
from journal.source.mapped_text import Edit, MappedText, Span, Spans
from journal.text import WIKILINK, has_any

FOREIGN_FENCES = LazyRegex(
    r"dataview(?:js)?|datacore\w*|query|tasks|base|button|leaflet|meta-bind\S*|templater|stat-?blocks?|encounter\S*"
    r"|initiative\S*|mermaid|chart|calendarium|timeline\S*|aat-\S+|table-of-contents|toc|folder-\S+|ccard|custom-frames"
)
_KeyText = Callable[[str], str]  # It returns the text of one of the note's own keys.

# Code stays as typed. An `ad-` block is a callout, so only its opening is matched.
_FENCE = (
    rf"^[ \t>]*(?:[-*+] +|\d+[.)] +)?(?P<fence>{OPENING_FENCE})"
    r"(?:(?P<callout>ad-)|(?s:.*?)(?:^[ \t>]*(?P=fence)|\Z))"
)
_CODE_SPAN = r"(?<!`)(?P<ticks>`{1,3})(?P<span>[^`\n][^\n]{0,500}?)(?P=ticks)"
_LABELLED_WIKILINK = r"(?P<wikilink>\[\[[^\[\]\n|]*\|[^\[\]\n]*\]\])"
_MKDOCS_TAB = r"^(?P<tab> *)===\+? (?=\")"

# The forms below are left out.
_TABLE_OF_CONTENTS = r"^[*-] TOC\n\{:toc\}|^\[TOC\]$"
_COMMENT_AS_LINK = r"^\[(?://|comment)\]: *(?:#|<>).*$"
_CONTAINER_FENCE = r"^ *(?::::|///)[^\n]*$"
_HOMEBREWERY_BREAK = r"^\\(?:page|column) *$"
_ATTRIBUTE_LIST = r"\{: ?[.#\w][^{}\n]{0,200}\}|\{ ?[.#][\w .#-]{1,200}\}$|(?<=\))\{ ?(?:[.#]|[\w-]+=)[^{}\n]{1,200}\}"
# Obsidian's Iconize writes a pack's prefix and then a name, as in :FasUser:. MkDocs writes :material-sword:.
_ICON = (
    r":(?<![\w:]:)(?:(?:Fa[bsr]|Luc?|Li|Ri|Ib|Si|Ti|Bo|Bx|Ra|Co|Fi|Oc|Ico)[A-Z0-9][A-Za-z0-9]{0,60}"
    r"|(?:material|fontawesome|octicons)-[a-z0-9-]{1,60}): ?"
)
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_LOGSEQ_BOOKKEEPING = (
    rf"^[ \t]*(?:id:: {_UUID}|(?:collapsed|heading|public):: (?:true|false)|(?:logseq\.[\w.-]+|background-color):: .*"
    r"|:LOGBOOK:\n(?:[ \t]*(?:CLOCK:|\* State).*\n)*+[ \t]*:END:) *(?:\n|\Z)"
)
_LOGSEQ_REFERENCE = rf"\(\({_UUID}\)\)|#(?<!\S#)(?=\[\[)"  # This is a block's reference, or the # of #[[two words]].

_FORMS = (
    *(_FENCE, _CODE_SPAN, _LABELLED_WIKILINK, _MKDOCS_TAB, f"(?P<tag>{TEMPLATE_TAG})"),
    *(_TABLE_OF_CONTENTS, _COMMENT_AS_LINK, _CONTAINER_FENCE, _HOMEBREWERY_BREAK, _ATTRIBUTE_LIST),
    *(_ICON, _LOGSEQ_BOOKKEEPING, _LOGSEQ_REFERENCE),
)
# Each form starts a line or starts with one of these signs. Checking that first saves trying them all at every letter.
_WHERE_A_FORM_STARTS = r"(?:^|(?=[`\[{<:(#]))"
_ANY_FORM = LazyRegex(f"{_WHERE_A_FORM_STARTS}(?:{'|'.join(_FORMS)})", re.MULTILINE)
_ANY_ICON = LazyRegex(_ICON, needs=(":",))
_TAG_OR_ICON = LazyRegex(f"{TEMPLATE_TAG}|{_ICON}", needs=("{", "<%", ":"))
# A text with none of these, and no icon, holds no form. That is much quicker to tell than to search for the forms.
_SIGNS = ("{", "<%", "::", "`", "[TOC]", "]: ", "|", "=== ", "///", "\\page", "\\column", "((", "#[[", ":LOGBOOK:")

# Queries, tags and tables of contents showed something in the GM's own tool. Icons and settings only went with it.
_STANDS_FOR_CONTENT = LazyRegex(
    rf"`|[ \t]*(?:\{{\{{|\{{%|<%)|{_TABLE_OF_CONTENTS}", re.MULTILINE, needs=("`", "{", "<%", "[TOC]")
)
_OWN_KEY = LazyRegex(r"\s*=\s*this\.(file\.name|[\w-]+)\s*")
_INLINE_QUERY = LazyRegex(r"\s*(?:\$=|=\s*[\w\[(\"]|(?:INPUT|VIEW|BUTTON)\[|encounter:)")
_DICE_ROLLER = LazyRegex(r"dice(?:-mod)?: *([\dd+*/() -]*)")
_WIKILINK_OR_SIGN = LazyRegex(rf"{WIKILINK.pattern}|(?P<sign>[^\w\s]|_)")
_MOST_ADDED = 1_000_000  # This is how many characters `=this.key` may add to a story.


def translate_foreign_code(story: MappedText, key_text: _KeyText) -> MappedText:
    """Returns a story in which links, images, fields and `=this.key` have become Markdown, and the rest is gone."""
    if not _may_hold_forms(story.text):
        return story
    story = story.edited(_edits(story.text, key_text))
    if "::" in story.text:
        return story.edited(field_edits(story.text, _code(story.text)))
    return story


def code_spans(text: str) -> tuple[Spans, list[Span]]:
    """Returns where a text has code that is shown as typed, and where it has code that is left out."""
    return _code(text), _left_out(text)


def lines_with_code_left_out(story: MappedText) -> list[int]:
    """Returns the numbers of the lines at which code that may show nothing starts, in order."""
    if not _STANDS_FOR_CONTENT.may_match(story.text) or not _may_hold_forms(story.text):
        return []
    lines = []
    row = done = 0
    for start, _ in _left_out(story.text):
        row += story.text.count("\n", done, start)
        done = start
        if _STANDS_FOR_CONTENT.compiled.match(story.text, start):
            lines.append(story.line(row))
    return lines


def without_foreign_code(text: str) -> str:
    """Returns a title or another short text without template tags and icon codes."""
    return _TAG_OR_ICON.sub("", text)


def _may_hold_forms(text: str) -> bool:
    return has_any(text, _SIGNS) or bool(_ANY_ICON.search(text))


def _code(text: str) -> Spans:
    if "`" not in text and "~~~" not in text:
        return Spans([])
    return Spans(match.span() for match in _ANY_FORM.finditer(text) if match["span"] or match["fence"])


def _left_out(text: str) -> list[Span]:
    return [(start, end) for start, end, replacement in _edits(text, lambda _: "") if not replacement]


def _edits(text: str, key_text: _KeyText) -> Iterator[Edit]:
    done = added = 0
    block_ends = liquid_block_ends(text)
    while match := _ANY_FORM.compiled.search(text, done):
        start = match.start()
        done = block_ends.get(start, match.end())
        if match["callout"]:
            end, after_fence = _closing_fence(text, match["fence"], done)
            # Callouts inside this one are disguised, so that a deep nest of them cannot make this recurse.
            inside = text[done:end].replace("ad-", "ad_")
            for edit_start, edit_end, replacement in _edits(inside, key_text):
                yield done + edit_start, done + edit_end, replacement
            done = after_fence
        elif match["span"]:
            shown = _translate_span(match["span"], key_text)
            if shown is not None:
                added += len(shown)
                yield start, done, shown if added < _MOST_ADDED else ""
        elif not match["fence"]:
            replacement = _translate_form(match)
            if match["tag"] and not replacement:
                start, done = _with_indented_line(text, start, done)
            yield start, done, replacement


def _with_indented_line(text: str, start: int, end: int) -> Span:
    """Widens a tag to its line, if it stands alone there, indented. A blank line would turn indented HTML into code."""
    if not text.startswith("\n", end):
        return start, end
    line_start = text.rfind("\n", 0, start) + 1
    return (line_start, end + 1) if text[line_start:start].isspace() else (start, end)


def _closing_fence(text: str, fence: str, start: int) -> Span:
    closing = re.compile(rf"^[ \t>]*{fence}[ \t]*$", re.MULTILINE).search(text, start)
    return closing.span() if closing else (len(text), len(text))


def _translate_span(code: str, key_text: _KeyText) -> str | None:
    """Returns what a plugin would show in place of a code span, or None if it is ordinary code."""
    if own := _OWN_KEY.fullmatch(code):
        return _as_text(without_foreign_code(key_text(own[1])))
    if dice := _DICE_ROLLER.match(code):
        return _as_text(dice[1])
    return "" if _INLINE_QUERY.match(code) else None


def _translate_form(match: re.Match[str]) -> str:
    if match["wikilink"]:
        return _escape_pipes(match[0])
    if match["tab"] is not None:
        return match["tab"] + "!!! note "
    if match["tag"]:
        return translate_tag(match[0])
    return ""


def _as_text(text: str) -> str:
    """Returns what shows this very text, whether it stands in Markdown or in HTML. Only its wikilinks stay live."""

    def escape(part: re.Match[str]) -> str:
        return f"&#{ord(part[0])};" if part["sign"] else _escape_pipes(part[0])

    return _WIKILINK_OR_SIGN.sub(escape, " ".join(text.split()))


def _escape_pipes(wikilink: str) -> str:
    """Escapes a wikilink's pipes, since a bare one would split a table's cell."""
    return wikilink.replace("\\|", "|").replace("|", "\\|")
