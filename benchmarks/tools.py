"""Describes the programs that are compared, and gives each a folder to work in."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.inputs.campaign import Campaign, Note
from benchmarks.inputs.layouts import write_hugo, write_journal, write_mkdocs
from benchmarks.processes import Command


@dataclass(frozen=True)
class Tool:
    label: str
    program: str
    write: Callable[[Campaign, Path], None]
    version: str = "--version"
    serve: tuple[str, ...] = ()  # A port follows these words. There are none if the server is not compared.
    checkout: Path | None = None  # Our program runs from here, if it is not the installed version.


OURS = Tool("Ours", "journal", write_journal, serve=("serve", ".", "--port"))
# Hugo serves from memory, as ours does, since that is its faster way.
HUGO = Tool("Hugo", "hugo", write_hugo, "version", ("server", "--renderToMemory", "--bind", "127.0.0.1", "--port"))
MATERIAL = Tool("Material", "mkdocs", write_mkdocs)
TOOLS = {tool.program: tool for tool in (OURS, HUGO, MATERIAL)}


def earlier_version(checkout: Path) -> Tool:
    return replace(OURS, label="Earlier", checkout=checkout.resolve())


class Project:
    """Keeps a campaign in the folder `root`, with a cache folder of its own."""

    def __init__(self, tool: Tool, folder: Path) -> None:
        self.tool = tool
        self.root = folder / "campaign"
        self.site = self.root / "site"
        self.settings = self.root / "content/campaign.yaml"
        self.cache = folder / "cache"
        self.root.mkdir()
        self._edits = 0

    def command(self, *arguments: str) -> Command:
        environment = {"XDG_CACHE_HOME": str(self.cache)}
        if self.tool.checkout:
            environment["PYTHONPATH"] = str(self.tool.checkout)
        return Command((self.tool.program, *arguments), self.root, environment)

    def source(self, note: Note) -> Path:
        return self.root / "content" / note.source

    def add_settings(self, lines: str) -> None:
        self.settings.write_text(self.settings.read_text("utf-8") + lines, "utf-8")

    def clean(self) -> None:
        for folder in (self.site, self.cache):
            if folder.exists():
                shutil.rmtree(folder)

    def edit_prose(self, note: Note) -> str:
        """Puts a new sentence at a note's end, in place of the one from the last edit, and returns it."""
        self._edits += 1
        lead = "Afterthought number"
        sentence = f"{lead} {self._edits} came later"
        story = self.source(note).read_text("utf-8").partition(f"\n{lead}")[0]
        self.source(note).write_text(f"{story}\n{sentence}.\n", "utf-8")
        return sentence
