"""Reduces a piece of Markdown to the words that a reader sees. Wikilinks and code keep their marks."""

import re
import unicodedata
from html import unescape

from journal.lazy_regex import LazyRegex
from journal.text import WIKILINK

# Nobody reads what these hold, or it is code, or it is struck out.
_UNREAD_ELEMENTS = "script|style|template|noscript|iframe|object|dialog|textarea|title|svg|code|pre|s|del|strike"
_ELEMENT_EDGE = LazyRegex(rf"<(/?)({_UNREAD_ELEMENTS})(?:\s[^<>]*+)?>", re.IGNORECASE, needs=("<",))
_FORMS = (
    r"\\(?P<escaped>[!-/:-@\[-`{-~])",
    r"(?<!`)(?P<ticks>`{1,3}+)(?P<code>[^`][\s\S]{0,1000}?)(?<!`)(?P=ticks)(?!`)",
    rf"(?P<wikilink>{WIKILINK.pattern})",
    r"(?P<picture>!?)\[(?P<label>[^\[\]]*+)\]\((?:[^()\n]|\([^()\n]*+\))*+\)",
    r"(?P<line_break></?(?i:br|p|li|div)\b[^<>]*+>)",
    r"(?P<entity>&#?\w{1,30};)",
    r"(?P<times>(?<=\d)\*(?=\d)|(?<=\d )\*(?= \d))",
    # The rest is dropped: tags, struck-out text, a footnote's or a block's name, and emphasis marks.
    r"</?[a-zA-Z][\w-]*+(?:\s[^<>]*+)?/?>",
    r"~~(?=\S)[^~]*+~~",
    r"\[\^[^\[\]\s]*+\]|(?<!\S)\^[A-Za-z0-9-]++$|\\$",
    r"\*++|==|(?<!\w)_++|(?<!_)_++(?!\w)",
)
# Each form starts with one of these signs. Checking that first saves trying them all at every letter.
_WHERE_A_FORM_STARTS = r"(?=[\\`!\[<&*~^=_])"
_ANY_FORM = LazyRegex(f"{_WHERE_A_FORM_STARTS}(?:{'|'.join(_FORMS)})", re.MULTILINE)
LINE_BREAK = "\r"  # It stands for a break that HTML makes within one line of the file.


def plain_text(markdown: str) -> str:
    """Returns the text without its markup. It keeps the same number of lines."""
    text = _ANY_FORM.sub(_replacement, without_unread_elements(markdown))
    return unicodedata.normalize("NFC", text)


def without_unread_elements(text: str) -> str:
    """Returns the text without the HTML elements whose words do not count. It keeps the same number of lines."""
    kept = []
    done = 0
    opening = None
    for edge in _ELEMENT_EDGE.finditer(text):
        if not opening and not edge[1]:
            opening = edge
        elif opening and edge[1] and edge[2].lower() == opening[2].lower():
            kept += [text[done : opening.start()], " ", _line_ends(text[opening.start() : edge.end()])]
            done = edge.end()
            opening = None
    return "".join([*kept, text[done:]])


def _replacement(found: re.Match[str]) -> str:
    typed = found[0]
    if found["escaped"]:
        return "" if found["escaped"] in "*`" else found["escaped"]
    if found["code"] and "\n" not in typed:
        return f"`{found['code'].replace('`', '')}`"
    if found["wikilink"] and not typed.startswith("!"):
        return typed.replace("\\|", "|")
    if found["label"] and not found["picture"]:
        return plain_text(found["label"])
    if found["line_break"]:
        return LINE_BREAK + _line_ends(typed)
    if found["entity"]:
        return re.sub(r"[\n\r`]", " ", unescape(typed))
    return typed if found["times"] else _line_ends(typed)


def _line_ends(text: str) -> str:
    return "\n" * text.count("\n")
