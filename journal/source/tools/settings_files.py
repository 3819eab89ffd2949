"""Recognises each tool's settings files by their names."""

from typing import NamedTuple

_HUGO_ENDINGS = ("toml", "yaml", "yml", "json")
_HUGO_FILES = [f"{name}.{ending}" for name in ("hugo", "config") for ending in _HUGO_ENDINGS]
_HUGO_PARTS = [f"{name}.{ending}" for name in ("cascade", "module") for ending in _HUGO_ENDINGS]
_HUGO_FOLDERS = [
    f"config/{folder}/{name}" for folder in ("_default", "production") for name in _HUGO_FILES + _HUGO_PARTS
]

# Each path is from the tool's own folder. Longer ones come first, since `tool_of` takes the first that fits.
TOOL_FILES = {
    **dict.fromkeys(_HUGO_FOLDERS + _HUGO_FILES, "Hugo"),
    **dict.fromkeys(("_config.yml", "_config.yaml", "_config.toml"), "Jekyll"),
    **dict.fromkeys(("mkdocs.yml", "mkdocs.yaml"), "MkDocs"),
    **dict.fromkeys(("quartz.config.ts", "quartz.config.yaml", "quartz.config.yml"), "Quartz"),
    "logseq/config.edn": "Logseq",
}
_ENDINGS = tuple("/" + name for name in TOOL_FILES)


class ToolFolder(NamedTuple):
    tool: str
    folder: str  # It ends in /, unless it is the top.


def tool_of(path: str) -> ToolFolder | None:
    """Returns the tool whose settings file this is, and that tool's folder."""
    if not f"/{path}".endswith(_ENDINGS):
        return None
    name = next(name for name in TOOL_FILES if f"/{path}".endswith("/" + name))
    return ToolFolder(TOOL_FILES[name], path.removesuffix(name))
