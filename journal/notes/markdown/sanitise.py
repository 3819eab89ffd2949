"""Keeps a GM's raw HTML, less anything that could run or that would restyle the page."""

import re
from functools import cache

import nh3

from journal.notes.markdown.inline import NOTE_SCHEME, TAG_SCHEME

_OWN_CLASS = re.compile(r"(?:callout|footnote|task-list|contains-task|language-|gm-secret)[\w-]*")
# What these hold was never meant to be read, or cannot be shown safely.
_DROPPED_WHOLE = {"script", "style", "template", "noscript", "iframe", "object", "dialog", "textarea", "title", "svg"}

_AUDIO = re.compile(r"""<audio\b.{0,300}?(src=(?:"[^"<>]*"|'[^'<>]*')).{0,300}?</audio>""", re.IGNORECASE | re.DOTALL)


def _filter(tag: str, attribute: str, value: str) -> str | None:
    if attribute == "class":
        return " ".join(filter(_OWN_CLASS.fullmatch, value.split())) or None
    if attribute in ("href", "src") and value.lower().lstrip().startswith("data:"):
        return value if tag == "img" and re.match(r"data:image/(?:png|gif|jpeg|webp);", value) else None
    return value.replace("<", "‹").replace(">", "›")  # so that only a tag ever starts with <


@cache
def _cleaner() -> nh3.Cleaner:
    attributes = {tag: set(names) - {"cite"} for tag, names in nh3.ALLOWED_ATTRIBUTES.items()}
    attributes |= {
        "*": {"class", "id", "title", "lang", "dir", "style", "align"},
        "details": {"open"},
        "input": {"checked"},
        "div": {"data-events"},
    }
    return nh3.Cleaner(
        tags=(nh3.ALLOWED_TAGS | {"input", "section", "tfoot"}) - {"area", "map", "nav", "header", "footer"},
        clean_content_tags=_DROPPED_WHOLE,
        attributes=attributes,
        attribute_filter=_filter,
        link_rel=None,
        set_tag_attribute_values={"input": {"type": "checkbox", "disabled": ""}},
        url_schemes={"http", "https", "mailto", "tel", "data", NOTE_SCHEME[:-1], TAG_SCHEME[:-1]},
        filter_style_properties={"text-align", "font-weight", "font-style", "font-variant", "text-decoration"},
    )


def sanitise(html: str) -> str:
    html = _AUDIO.sub(r'<img alt="" \1>', html)  # as an embed, so that its file is found and copied
    # “The <title> of the book” is words, and must not take the rest of the note with it.
    if unclosed := "|".join(tag for tag in sorted(_DROPPED_WHOLE) if f"</{tag}" not in html.lower()):
        html = re.sub(rf"(?i)<(?=(?:{unclosed}|plaintext|xmp)>)", "&lt;", html)
    return _cleaner().clean(html)
