"""Defines what is known of a tool once its settings are read."""

from collections.abc import Callable
from typing import NamedTuple

from journal.source.files import ToolFile


class Tool(NamedTuple):
    file: ToolFile  # This is its main settings file.
    # This returns why the tool hides a path within its folder, or nothing. A folder's path ends in /.
    hides: Callable[[str], str]
    title: str = ""
    language: str = ""
    only_marked: bool = False  # It publishes only the notes that are marked publish: true.

    @property
    def name(self) -> str:
        return self.file.tool

    def reason(self, path: str) -> str:
        """Returns why this tool hides a file of the content, or nothing."""
        own_path = self.file.path_from_tool(path)
        if own_path is None or path.startswith("../"):
            return ""
        return self.hides(own_path)


def is_outside(path: str, folder: str) -> bool:
    """Tells whether a path is neither in a folder nor on the way to it. The folder ends in /, unless it is the top."""
    return not path.startswith(folder) and not folder.startswith(path)
