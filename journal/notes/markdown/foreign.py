"""Code meant for other tools: Liquid, Hugo's shortcodes, Templater and Dataview. None is run, and none is shown."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from journal.notes.excerpt import Edit, Excerpt

FOREIGN_FENCES = re.compile(
    r"dataview(?:js)?|datacore\w*|query|tasks|base|button|leaflet|meta-bind\S*|templater|stat-?blocks?|encounter\S*"
    r"|initiative\S*|mermaid|chart|calendarium|timeline\S*|aat-\S+|table-of-contents|toc|folder-\S+|ccard|custom-frames"
)
_CODE = (
    r"^[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})(?s:.*?)(?:^[ \t>]*(?P=fence)|\Z)"
    r"|(?<!`)(?P<ticks>`{1,3})[^`\n][^\n]{0,500}?(?P=ticks)"
)
_TAG = r"\{%(?:(?!\{%)[\s\S]){0,2000}?%\}"
_FOREIGN = (
    r"\{\{(?:(?!\{\{)[\s\S]){0,2000}?\}\}"
    # What a Liquid condition or loop holds may never have been shown, so it goes with its tags.
    r"|\{%-?\s*(?P<block>if|unless|for|case|capture)\b[\s\S]{0,5000}?\{%-?\s*end(?P=block)\s*-?%\}"
    rf"|{_TAG}|<%(?:(?!<%)[\s\S]){{0,5000}}?%>"
)
_OTHER_SYNTAX = (
    r"(?P<wikilink>\[\[[^\[\]\n|]*\|[^\[\]\n]*\]\])"
    r"|[\[(](?P<field>[\w -]{1,40}):: ?(?P<value>(?:\[\[[^\[\]\n]*\]\]|[^\[\]()\n]){0,300})[\])]"
    r"|^(?P<line_field>[ \t>*-]*\w[\w *-]{0,40})::(?= )"
    r"|^[*-] TOC\n\{:toc\}|^\[TOC\]$|\{: ?[.#\w][^{}\n]{0,200}\}|\{ ?[.#][\w .#-]{1,200}\}$|^ *:::+[^\n]*$"
)
_ANYTHING = re.compile(f"{_CODE}|{_FOREIGN}|{_OTHER_SYNTAX}", re.MULTILINE)
_ONLY_FOREIGN = re.compile(_FOREIGN)
_REFERENCE = re.compile(r"""\{\{[<%]\s*(?:rel)?ref\s+(?:path=)?(?:"([^"]*)"|([^\s"]+)\s*[>%])""")
_JEKYLL_LINK = re.compile(r"""\{%-?\s*(?:link|post_url)\s+(\S+?)\s*-?%\}|\{\{\s*["']([^"']*)["']\s*\|\s*\w+_url""")
_FIGURE = re.compile(r"\{\{[<%]\s*(?:figure|img|image)\s")


def translate_foreign_code(story: Excerpt) -> Excerpt:
    """Links and images become Markdown, and the rest goes. Code blocks and spans are left as typed."""
    if not any(sign in story.text for sign in ("{", "<%", "::", "[TOC]")) and not _has_table(story.text):
        return story
    return story.edited(_edits(story.text))


def _has_table(text: str) -> bool:
    return "|" in text and bool(re.search(r"\|[ :]*-|-[ :]*\|", text))


def without_foreign_code(text: str) -> str:
    return _ONLY_FOREIGN.sub("", text)


def _edits(text: str) -> Iterator[Edit]:
    for match in _ANYTHING.finditer(text):
        if not (match["fence"] or match["ticks"]):
            yield match.start(), match.end(), _translation(match)


def _translation(match: re.Match[str]) -> str:
    code = match[0]
    if match["wikilink"]:  # a bare pipe would split a table's cell
        return _escape_pipes(code)
    if match["field"]:
        return _escape_pipes(f"{match['field']}: {match['value']}" if code[0] == "[" else match["value"])
    if match["line_field"]:
        return match["line_field"] + ":"
    if link := _REFERENCE.match(code) or _JEKYLL_LINK.match(code):
        return quote(link[1] or link[2] or "", safe="/#%")
    if _FIGURE.match(code):
        given = dict(re.findall(r'(\w+)="([^"]*)"', code))
        alt = re.sub(r"[\[\]\n]", " ", given.get("alt") or given.get("caption") or given.get("title") or "")
        return f"![{alt}]({quote(given['src'], safe='/%:?=&')})" if "src" in given else ""
    return ""


def _escape_pipes(text: str) -> str:
    return re.sub(r"(?<!\\)\|", r"\\|", text)
