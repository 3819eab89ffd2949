"""Translates the tags of Liquid, Hugo, Templater and Logseq that stand for a link, a picture or an embed."""

import re
from urllib.parse import quote

from journal.lazy_regex import LazyRegex

# A tag is {{ … }}, {% … %} or <% … %>. It is short, and holds no second opening.
TEMPLATE_TAG = (
    r"\{\{(?:(?!\{\{|\n\n)[\s\S]){0,2000}?\}\}|\{%(?:(?!\{%)[\s\S]){0,2000}?%\}|<%(?:(?!<%)[\s\S]){0,5000}?%>"
)
_LIQUID_BLOCK = LazyRegex(r"\{%-?\s*(?P<end>end)?(?:if|unless|for|case|capture)\b[^{}]{0,500}%\}", needs=("{%",))
_HUGO_LINK = LazyRegex(r"""\{\{[<%]\s*(?:rel)?ref\s+(?:path=)?(?:"([^"]*)"|([^\s"]+)\s*[>%])""")
_JEKYLL_LINK = LazyRegex(r"""\{%-?\s*(?:link|post_url)\s+(\S+?)\s*-?%\}|\{\{\s*["']([^"']*[/.][^"']*)["']\s*\|""")
_HUGO_FIGURE = LazyRegex(r"\{\{[<%]\s*(?:figure|img|image)\s")
_HUGO_YOUTUBE = LazyRegex(r"""\{\{[<%]\s*youtube\s+(?:id=)?"?([\w-]{11})["\s>%]""")
_LOGSEQ_EMBED = LazyRegex(r"\{\{embed +(\[\[[^\[\]\n|]+\]\]) *\}\}")
_LOGSEQ_VIDEO = LazyRegex(r"\{\{(?:video|youtube) +(https?://[^\s<>{}]+) *\}\}")


def translate_tag(tag: str) -> str:
    """Returns the Markdown that a tag stands for. Most stand for nothing."""
    if link := _HUGO_LINK.match(tag) or _JEKYLL_LINK.match(tag):
        return quote(link[1] or link[2] or "", safe="/#%:", errors="replace")
    if _HUGO_FIGURE.match(tag):
        return _figure(tag)
    if video := _HUGO_YOUTUBE.match(tag):
        return f"![](https://youtu.be/{video[1]})"
    if video := _LOGSEQ_VIDEO.match(tag):
        return f"<{video[1]}>"
    if embed := _LOGSEQ_EMBED.match(tag):
        return f"!{embed[1]}"
    return ""


def _figure(tag: str) -> str:
    given = dict(re.findall(r'(\w+)="([^"]*)"', tag))
    if "src" not in given:
        return ""
    label = given.get("alt") or given.get("caption") or given.get("title") or ""
    label = re.sub(r"[\[\]\n]", " ", label)
    return f"![{label}]({quote(given['src'], safe='/%:?=&')})"


def liquid_block_ends(text: str) -> dict[int, int]:
    """Returns the end of each condition or loop, by its start. What one holds may never have been shown."""
    ends = {}
    starts = []
    for tag in _LIQUID_BLOCK.finditer(text):
        if not tag["end"]:
            starts.append(tag.start())
        elif starts:
            ends[starts.pop()] = tag.end()
    return ends
