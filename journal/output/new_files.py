"""Adds files to a GM's folder."""

from contextlib import ExitStack
from pathlib import Path

from journal.problems import Stop


def write_new_files(files: dict[Path, bytes]) -> None:
    """All of them or none, and never over a file that is there."""
    with ExitStack() as undo:
        for place, data in files.items():
            try:
                for folder in reversed([folder for folder in place.parents if not folder.exists()]):
                    folder.mkdir()
                    undo.callback(folder.rmdir)
                place.touch(exist_ok=False)
                undo.callback(place.unlink)
                place.write_bytes(data)
            except OSError as failure:
                hint = "Make room or check your permissions, and try again."
                raise Stop(f"{place} could not be written: {failure.strerror}", hint) from None
        undo.pop_all()
