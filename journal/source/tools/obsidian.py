"""Reads an Obsidian vault's setting for line breaks, and recognises the files of its Excalidraw plugin."""

import re

DRAWING = "it is an Excalidraw drawing"

_EXPORT_ENDINGS = (".svg", ".png", ".light.svg", ".light.png", ".dark.svg", ".dark.png")


def breaks_lines(app_settings: bytes) -> bool:
    """Tells whether a vault with this app.json shows each newline as a break, as Obsidian does by default."""
    return not re.search(rb'"strictLineBreaks"\s*:\s*true', app_settings)


def is_named_as_drawing(path: str) -> bool:
    return path.lower().endswith(".excalidraw.md")


def exported_pictures(drawing: str) -> list[str]:
    """Returns the names that the picture of a drawing may have, best first. It takes a path or a link's target."""
    base = re.sub(r"(?i)\.md$", "", drawing)
    bases = dict.fromkeys((base, base.removesuffix(".excalidraw")))
    return [each + ending for each in bases for ending in _EXPORT_ENDINGS]
