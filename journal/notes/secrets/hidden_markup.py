"""Finds hidden HTML, and other tools' comments and spoilers that have an opening and a closing tag."""

import re
from collections.abc import Iterator

from journal.lazy_regex import LazyRegex
from journal.notes.secrets.asides import inline_cut
from journal.notes.secrets.cuts import Cut
from journal.notes.secrets.extents import LIKELY_SECRET, Layout
from journal.notes.secrets.lookalikes import without_an_end
from journal.notes.secrets.signs import OwnWords, is_label, is_likely_heading, is_state, names_a_secret
from journal.source.mapped_text import MappedText

_TAG = LazyRegex(
    r"""<(?P<name>[a-z][\w-]*+)(?P<attributes>\s(?:[^<>"']|"[^"<]*"|'[^'<]*'|["']){0,2000}+)?/?>""", re.I, needs=("<",)
)
_ATTRIBUTE = LazyRegex(r"""([\w:-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?""")
_HIDING_STYLE = LazyRegex(r"display\s*:\s*none|visibility\s*:\s*hidden|(?:opacity|font-size)\s*:\s*0(?![.\d])")
_WITHOUT_CONTENT = ("img", "br", "hr", "input", "source", "embed")
_TITLE = LazyRegex(
    r"<(?P<name>h[1-6]|summary|th)\b[^<>]{0,200}>(?P<words>.{1,200}?)</(?P=name)", re.I | re.DOTALL, needs=("</",)
)

# Each is an opener and its closer.
_COMMENTS = tuple(
    (LazyRegex(opener), LazyRegex(closer))
    for opener, closer in (
        (r"\{>>", r"<<\}"),  # This is CriticMarkup's.
        (r">!(?=.*!<)", r"!<"),  # This is Reddit's.
        (r"\{\{-? ?/\*", r"\*/ ?-?\}\}"),  # This is Hugo's.
        (r"\{#\s", r"#\}"),  # This is Jinja's.
        (r"\{::comment\}", r"\{:/(?:comment)?\}"),  # This is kramdown's.
        (r"<!\s*[–—]|<!-(?!-)|<! +--", r"[-–—]>"),  # This is an HTML comment that was mistyped or autocorrected.
    )
)
_BBCODE = LazyRegex(r"\[/(\w+)\]", needs=("[/",))
_SHORTCODE = LazyRegex(r"\{\{[<%]\s*(?P<name>[\w-]+)(?P<arguments>[^{}\n]{0,200})\}\}", needs=("{{",))
_LIQUID = LazyRegex(r"\{%-?\s*(?P<name>\w+)(?P<arguments>[^{}\n]{0,200})%\}", needs=("{%",))


def find_hidden_html(story: MappedText, layout: Layout, own: OwnWords) -> Iterator[Cut]:
    """Yields a cut of each element that a browser would hide, or whose name, class or title is a sign."""
    text = story.text
    done = 0
    for tag in _TAG.finditer(text):
        if tag.start() >= done and _is_hidden(tag, own):
            done = (
                tag.end() if tag["name"].lower() in _WITHOUT_CONTENT else _element_end(story, tag.start(), tag["name"])
            )
            yield inline_cut(text, tag.start(), done, "hidden HTML", LIKELY_SECRET)
    done = 0
    for title in _TITLE.finditer(text):
        if title.start() >= done and _is_secret_title(title, own):
            start, done = _under_title(story, layout, title)
            yield Cut(start, done, "a section", doubt=LIKELY_SECRET)


def find_other_comments(story: MappedText) -> Iterator[Cut]:
    """Yields a cut of each comment in another tool's syntax."""
    if "{" not in story.text and "<" not in story.text:
        return
    for opener, closer in _COMMENTS:
        opening = opener.search(story.text)
        while opening:
            closing = closer.compiled.search(story.text, opening.end())
            if not closing:
                raise without_an_end(story, opening.start())
            yield inline_cut(story.text, opening.start(), closing.end(), "a comment", LIKELY_SECRET)
            opening = opener.compiled.search(story.text, closing.end())


def find_tagged_boxes(story: MappedText, own: OwnWords) -> Iterator[Cut]:
    """Yields a cut of each `[spoiler]…[/spoiler]`, and of each such shortcode of Hugo or block of Liquid."""
    text = story.text
    for name in sorted({name.lower() for name in _BBCODE.findall(text) if is_state(name, own)}):
        yield from _pairs(story, re.finditer(rf"(?i)\[{name}(?:=[^\]\n]*)?\]", text), rf"\[(/)?{name}\b[^\]\n]*\]")
    for name in sorted({code["name"] for code in _SHORTCODE.finditer(text) if _is_secret_code(code, own)}):
        openers = (code for code in _SHORTCODE.finditer(text) if code["name"] == name and _is_secret_code(code, own))
        yield from _pairs(story, openers, rf"\{{\{{[<%]\s*(/)?\s*{name}\b[^{{}}\n]*\}}\}}")
    for name in sorted({code["name"] for code in _LIQUID.finditer(text) if _is_secret_code(code, own)}):
        openers = (code for code in _LIQUID.finditer(text) if code["name"] == name and _is_secret_code(code, own))
        yield from _pairs(story, openers, rf"\{{%-?\s*(end)?{name}\b[^{{}}\n]*%\}}")


def _is_secret_code(code: re.Match[str], own: OwnWords) -> bool:
    name, arguments = code["name"], code["arguments"]
    if name in ("if", "unless"):
        return names_a_secret(arguments, own)
    if name in ("ref", "relref", "figure", "img", "image", "link", "include"):
        return False
    titles = re.findall(r'"([^"]*)"', arguments)
    return name == "comment" or names_a_secret(name, own) or any(is_likely_heading(title, own) for title in titles)


def _pairs(story: MappedText, openers: Iterator[re.Match[str]], either_tag: str) -> Iterator[Cut]:
    done = 0
    for opener in openers:
        if opener.start() >= done:
            done = _closing_tag(story, opener.start(), either_tag)
            yield inline_cut(story.text, opener.start(), done, "a box", LIKELY_SECRET)


def _closing_tag(story: MappedText, start: int, either_tag: str) -> int:
    """Returns the end of the tag that closes the one at `start`. The pattern's group matches only in a closing tag."""
    depth = 0
    for tag in re.compile(either_tag, re.IGNORECASE).finditer(story.text, start):
        depth += -1 if tag[1] else 1
        if not depth:
            return tag.end()
    raise without_an_end(story, start)


def _element_end(story: MappedText, start: int, name: str) -> int:
    return _closing_tag(story, start, rf"<(/)?{name}(?![\w-])[^<>]*>")


def _is_hidden(tag: re.Match[str], own: OwnWords) -> bool:
    attributes = (tag["attributes"] or "").lower()
    if is_state(tag["name"], own) and (not attributes.strip() or "=" in attributes):
        return True
    return any(_hides(name, "".join(value), own) for name, *value in _ATTRIBUTE.compiled.findall(attributes))


def _hides(attribute: str, value: str, own: OwnWords) -> bool:
    if attribute == "class":
        classes = [name for name in value.split() if not name.startswith(("overflow-", "user-"))]
        return any(name == "d-none" or "secret" in name or names_a_secret(name, own) for name in classes)
    if attribute == "style":
        return bool(_HIDING_STYLE.search(value))
    if attribute == "id" or attribute.startswith("data-"):
        return is_state(value, own)
    return attribute == "hidden"


def _is_secret_title(title: re.Match[str], own: OwnWords) -> bool:
    words = " ".join(title["words"].split())
    if title["name"].lower() == "th":
        return is_label(words, own)
    return is_likely_heading(words, own) or is_state(words, own)


def _under_title(story: MappedText, layout: Layout, title: re.Match[str]) -> tuple[int, int]:
    """Returns the span of the section, folded box or table that an HTML title belongs to."""
    name = title["name"].lower()
    if name in ("summary", "th"):
        element = "details" if name == "summary" else "table"
        start = max(story.text.rfind(f"<{spelling}", 0, title.start()) for spelling in (element, element.upper()))
        end = _element_end(story, start, element) if start >= 0 else 0
        if end < title.end():
            raise without_an_end(story, title.start())
        return start, end
    level = int(name[1])
    end = layout.offset(layout.next_heading(layout.row_at(title.start()), level))
    following = re.compile(rf"<h[1-{level}]\b", re.IGNORECASE).search(story.text, title.end(), end)
    return title.start(), following.start() if following else end
