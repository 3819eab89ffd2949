"""Keeps a GM's raw HTML, less anything that could run or that would restyle the page.

Raw tags can open in one token and close in another, so a story that has any goes through the sanitiser whole.
"""

import re
from functools import cache
from html import escape, unescape

import nh3

from journal.lazy_regex import LazyRegex
from journal.notes.secrets.cuts import BLOCK_CLOSE, BLOCK_OPEN, INLINE_CLOSE, INLINE_OPEN, MARKS
from journal.prose.addresses import OWN_SCHEMES
from journal.prose.markup import Output, attributes_html
from journal.prose.story import Attributes

_OWN_CLASS = LazyRegex(r"(?:callout|footnote|task-list|contains-task|language-|gm-secret)[\w-]*")
# What these hold was never meant to be read, or cannot be shown safely.
_DROPPED_WHOLE = {"script", "style", "template", "noscript", "iframe", "object", "dialog", "textarea", "title", "svg"}
_KEPT_TAGS = (nh3.ALLOWED_TAGS | {"input", "section", "tfoot"}) - {"area", "map", "nav", "header", "footer"}
_NEED_NO_CLOSING = {"html", "head", "body", "font", "option"}
_WORDS_IN_BRACKETS = LazyRegex(r"<([a-zA-Z][\w-]*+)(?: [\w -]*+)?>")
_CLOSING_TAG = LazyRegex(r"</([a-zA-Z][\w-]*)")
_VOID_TAGS = frozenset({"br", "hr", "img", "input", "col", "wbr"})
# This matches an <audio> or <video> element, with the first `src` that it or a <source> inside it has.
_PLAYER = LazyRegex(
    r"""<(?:audio|video)\b.{0,300}?(src=(?:"[^"<>]*"|'[^'<>]*')).{0,300}?</(?:audio|video)>""",
    re.IGNORECASE | re.DOTALL,
)
# The sanitiser writes every tag in this one way, and escapes each < in text and each " in an attribute.
_CLEAN_TAG = LazyRegex(r'<(?P<slash>/?)(?P<name>\w+)(?P<attributes>(?: [\w:-]+="[^"]*")*)>')
_CLEAN_ATTRIBUTE = LazyRegex(r' ([\w:-]+)="([^"]*)"')
_PICTURE_DATA = LazyRegex(r"data:image/(?:png|gif|jpeg|webp);")
_SECRET_MARKS_AS_HTML = {
    f"<p>{BLOCK_OPEN}</p>": '<div class="gm-secret">',
    f"<p>{BLOCK_CLOSE}</p>": "</div>",
    INLINE_OPEN: '<span class="gm-secret">',
    INLINE_CLOSE: "</span>",
}


class Sanitiser:
    """Gathers HTML that cannot be trusted, and then passes on what is safe."""

    def __init__(self) -> None:
        self._html: list[str] = []

    def open(self, tag: str, attributes: Attributes) -> None:
        self._html.append(f"<{tag}{attributes_html(attributes)}>")

    def close(self, tag: str) -> None:
        self._html.append(f"</{tag}>")

    def void(self, tag: str, attributes: Attributes, ending: str) -> None:
        self._html.append(f"<{tag}{attributes_html(attributes)}{ending}")

    def text(self, words: str, html: str) -> None:
        self._html.append(html)

    def pass_on(self, output: Output) -> None:
        """Gives the output the elements and text that the sanitiser lets through, all properly closed."""
        html = _clean(_show_secret_marks("".join(self._html)))
        done = 0
        for tag in _CLEAN_TAG.finditer(html):
            _pass_on_text(html[done : tag.start()], output)
            _pass_on_tag(tag, output)
            done = tag.end()
        _pass_on_text(html[done:], output)


def _pass_on_text(html: str, output: Output) -> None:
    if html:
        output.text(unescape(html), html)


def _pass_on_tag(tag: re.Match[str], output: Output) -> None:
    name = tag["name"]
    if tag["slash"]:
        output.close(name)
        return
    attributes = {found[1]: unescape(found[2]) for found in _CLEAN_ATTRIBUTE.finditer(tag["attributes"])}
    if name == "input":
        # The sanitiser adds attributes to it, in an order that changes from run to run.
        attributes = dict(sorted(attributes.items()))
    if name in _VOID_TAGS:
        output.void(name, attributes, ">")
    else:
        output.open(name, attributes)


def _show_secret_marks(html: str) -> str:
    """Turns the marks around each secret of the GM's view into an element."""
    for mark, tag in _SECRET_MARKS_AS_HTML.items():
        html = html.replace(mark, tag)
    return MARKS.sub("", html)


def _clean(html: str) -> str:
    html = _PLAYER.sub(r'<img alt="" \1>', html)  # As an embed, its file is found and copied.
    closed = {name.lower() for name in _CLOSING_TAG.findall(html)}

    def as_text_if_words(found: re.Match[str]) -> str:
        name = found[1].lower()
        is_element = name in closed or name in _KEPT_TAGS or name in _NEED_NO_CLOSING
        return found[0] if is_element else escape(found[0])

    # “The <Stranger>” and “the <title> of the book” are words, and the second must not take the rest of the note.
    return _cleaner().clean(_WORDS_IN_BRACKETS.sub(as_text_if_words, html))


def _filter_attribute(tag: str, attribute: str, value: str) -> str | None:
    """Returns what may stay of an attribute's value, or None to drop the attribute."""
    if attribute == "class":
        return " ".join(name for name in value.split() if _OWN_CLASS.fullmatch(name)) or None
    if attribute in ("href", "src") and value.lower().lstrip().startswith("data:"):
        return value if tag == "img" and _PICTURE_DATA.match(value) else None
    return value.replace("<", "‹").replace(">", "›")


@cache
def _cleaner() -> nh3.Cleaner:
    attributes = {tag: set(names) - {"cite"} for tag, names in nh3.ALLOWED_ATTRIBUTES.items()}
    attributes |= {
        "*": {"class", "id", "title", "lang", "dir", "style", "align"},
        "details": {"open"},
        "input": {"checked"},
        "li": {"value"},
        "div": {"data-events", "data-query"},
    }
    return nh3.Cleaner(
        tags=_KEPT_TAGS,
        clean_content_tags=_DROPPED_WHOLE,
        attributes=attributes,
        attribute_filter=_filter_attribute,
        link_rel=None,
        set_tag_attribute_values={"input": {"type": "checkbox", "disabled": ""}},
        url_schemes={"http", "https", "mailto", "tel", "data", *OWN_SCHEMES},
        filter_style_properties={"text-align", "font-weight", "font-style", "font-variant", "text-decoration"},
    )
