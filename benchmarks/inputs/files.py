"""Writes generated text to disk."""

from collections.abc import Mapping
from pathlib import Path


def write_files(root: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())


def front_matter(*lines: str) -> str:
    return "\n".join(("---", *lines, "---", "", ""))
