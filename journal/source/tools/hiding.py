"""Puts together what all of a campaign's other tools hide."""

from collections.abc import Callable

from journal.problems import Problem, ProblemFound
from journal.source.files import Head, Inventory, ToolFile, folder_of, is_note
from journal.source.tools.hugo import is_hugo_file, read_hugo
from journal.source.tools.hugo_pages import Pages
from journal.source.tools.jekyll import read_jekyll
from journal.source.tools.logseq import hides_backup, read_logseq
from journal.source.tools.mkdocs import read_mkdocs
from journal.source.tools.quartz import read_quartz
from journal.source.tools.tool import Tool


class OtherTools:
    """Finds the tools that a campaign's notes were written for. With any `problems`, nothing may be published."""

    def __init__(self, inventory: Inventory, is_secret_folder: Callable[[str], bool]) -> None:
        """Reads the tools' settings, except in a folder that is secret anyway, where no mistake may stop a build."""
        self.tools: list[Tool] = []
        self.problems: list[Problem] = []
        self._pages: Pages | None = None
        folders = {folder for folder in set(map(folder_of, inventory.heads)) if not is_secret_folder(folder)}
        notes = {path: head for path, head in inventory.heads.items() if is_note(path) and folder_of(path) in folders}
        for files in _by_site(inventory):
            try:
                self._add(files, notes)
            except ProblemFound as found:
                self.problems.append(found.problem)
        # A cascade is followed even when Hugo's settings were left behind.
        hugo_folders = tuple(tool.file.inside for tool in self.tools if tool.name == "Hugo")
        others = {path: head for path, head in notes.items() if not path.startswith(hugo_folders)}
        try:
            self._pages = Pages(others, "", [], is_hugo_site=False)
        except ProblemFound as found:
            self.problems.append(found.problem)

    def _add(self, files: list[ToolFile], notes: dict[str, Head]) -> None:
        first = files[0]
        own_notes = {own: head for path, head in notes.items() if (own := first.path_from_tool(path))}
        if not own_notes and first.inside:
            return
        tool = _read_tool(files, own_notes)
        # A tool above the content that leaves out the content's whole folder makes a site of other notes.
        if not first.to_content or not tool.hides(first.to_content):
            self.tools.append(tool)

    def reason(self, path: str) -> str:
        """Returns why a tool hides a file, or nothing."""
        for tool in self.tools:
            if reason := tool.reason(path):
                return reason
        return hides_backup(path) or (self._pages.reason(path) if self._pages else "")


def _by_site(inventory: Inventory) -> list[list[ToolFile]]:
    """Returns the settings files, grouped by their tool and its folder."""
    sites: dict[tuple[str, str], list[ToolFile]] = {}
    for file in inventory.tool_files:
        if file.tool != "Hugo" or is_hugo_file(file):
            sites.setdefault((file.tool, file.place), []).append(file)
    return list(sites.values())


def _read_tool(files: list[ToolFile], notes: dict[str, Head]) -> Tool:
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
