"""Finds what Logseq hides: its own folder, which holds old versions of every page, and what `:hidden` lists."""

import re

from journal.lazy_regex import LazyRegex
from journal.problems import TOP, Invalid
from journal.source.files import ToolFile
from journal.source.tools.formats import errors_in
from journal.source.tools.tool import Tool

_STRING = r'"(?:[^"\\]|\\.)*"'
_STRING_OR_COMMENT = LazyRegex(rf"(?P<string>{_STRING})|;[^\n]*")
_HIDDEN = LazyRegex(rf":hidden\s*\[((?:{_STRING}|[\s,])*)\]")
_BACKUPS = LazyRegex(r"(?:^|/)logseq/(?:bak|version-files)/", needs=("logseq/",))
_OWN_FOLDER = "it is in Logseq's own folder"


def read_logseq(files: list[ToolFile]) -> Tool:
    main = files[0]
    with errors_in(main):
        code = _STRING_OR_COMMENT.sub(lambda part: part["string"] or "", main.source.text())
        lists = _HIDDEN.findall(code)
        if len(lists) < len(re.findall(r":hidden(?![\w/?-])", code)):
            raise Invalid(TOP, "“:hidden” is not a list of paths in quotes", 'Write it like :hidden ["/archive"].')
    paths = [string[1:-1].lstrip("/") for string in re.findall(_STRING, " ".join(lists))]
    hidden = tuple(filter(None, paths))

    def hides(path: str) -> str:
        if path.startswith("logseq/"):
            return _OWN_FOLDER
        return "it is listed under :hidden in config.edn" if path.startswith(hidden) else ""

    language = re.search(r':preferred-language\s+"([\w-]+)"', code)
    return Tool(main, hides, language=language[1] if language else "")


def hides_backup(path: str) -> str:
    """Returns why one of Logseq's old versions of a page is hidden. That holds without its settings file too."""
    return _OWN_FOLDER if _BACKUPS.search(path) else ""
