"""Reads each tool's settings files with that tool's own reader."""

from collections.abc import Iterable

from journal.source.files import Head, ToolFile
from journal.source.tools.hugo import is_hugo_file, read_hugo
from journal.source.tools.jekyll import read_jekyll
from journal.source.tools.logseq import read_logseq
from journal.source.tools.mkdocs import read_mkdocs
from journal.source.tools.quartz import read_quartz
from journal.source.tools.tool import Tool


def by_site(tool_files: Iterable[ToolFile]) -> list[list[ToolFile]]:
    """Returns the settings files, grouped by their tool and its folder."""
    sites: dict[tuple[str, str], list[ToolFile]] = {}
    for file in tool_files:
        if file.tool != "Hugo" or is_hugo_file(file):
            sites.setdefault((file.tool, file.place), []).append(file)
    return list(sites.values())


def read_tool(files: list[ToolFile], notes: dict[str, Head]) -> Tool:
    match files[0].tool:
        case "Hugo":
            return read_hugo(files, notes)
        case "Jekyll":
            return read_jekyll(files, notes)
        case "MkDocs":
            return read_mkdocs(files)
        case "Quartz":
            return read_quartz(files)
        case _:
            return read_logseq(files)
