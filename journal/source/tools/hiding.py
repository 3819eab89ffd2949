"""Puts together what all of a campaign's other tools hide."""

from collections.abc import Callable, Iterable

from journal.problems import Problem, ProblemFound
from journal.source.files import Head, Inventory, ToolFile, folder_of, is_note
from journal.source.tools.hugo_pages import Pages
from journal.source.tools.logseq import hides_backup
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
        if inventory.tool_files:
            self._add_all(inventory.tool_files, notes)
        # A cascade is followed even when Hugo's settings were left behind.
        hugo_folders = tuple(tool.file.inside for tool in self.tools if tool.name == "Hugo")
        others = {path: head for path, head in notes.items() if not path.startswith(hugo_folders)}
        try:
            self._pages = Pages(others, "", [], is_hugo_site=False)
        except ProblemFound as found:
            self.problems.append(found.problem)

    def _add_all(self, tool_files: Iterable[ToolFile], notes: dict[str, Head]) -> None:
        from journal.source.tools.reading import by_site, read_tool  # Other campaigns start sooner without these.

        for files in by_site(tool_files):
            first = files[0]
            own_notes = {own: head for path, head in notes.items() if (own := first.path_from_tool(path))}
            if not own_notes and first.inside:
                continue
            try:
                tool = read_tool(files, own_notes)
                # A tool above the content that leaves out the content's whole folder makes a site of other notes.
                if not first.to_content or not tool.hides(first.to_content):
                    self.tools.append(tool)
            except ProblemFound as found:
                self.problems.append(found.problem)

    def reason(self, path: str) -> str:
        """Returns why a tool hides a file, or nothing."""
        for tool in self.tools:
            if reason := tool.reason(path):
                return reason
        return hides_backup(path) or (self._pages.reason(path) if self._pages else "")
