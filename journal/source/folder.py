"""Reads a campaign's folder from the disk, as often as it is asked to."""

import os
from collections.abc import Iterable
from pathlib import Path

from journal.problems import Stop
from journal.source.disk import read_text
from journal.source.files import Sources
from journal.source.kinds import SETTINGS_FILE
from journal.source.scan import Scan


class Folder:
    def __init__(self, root: Path, out: Path | None = None) -> None:
        if not root.is_dir():
            raise Stop(f"there is no folder {root}", f"Check its name, or start a campaign: journal new {root}")
        self.root = root.resolve()
        self.out = Path(os.path.realpath(out or root / "site"))  # `resolve` would raise for a link that loops.
        self._has_content = False
        self._scan: Scan | None = None
        self._refuse_part_of_a_campaign()

    def _refuse_part_of_a_campaign(self) -> None:
        """Stops in a folder inside a campaign, since its prep/ or villains/ would be published if taken alone."""
        if self.content != self.root or _has_settings(self.root):
            return
        for outer in self.root.parents:
            if _has_settings(outer):
                top = outer.parent if outer.name == "content" else outer
                raise Stop(f"{self.root} is only a part of a campaign", f"Run this in the campaign's folder, {top}")

    @property
    def content(self) -> Path:
        """Returns the folder of the notes. Once it is content/ it stays so, as what lies beside has no settings."""
        inner = self.root / "content"
        self._has_content = self._has_content or inner.is_dir()
        return inner.resolve() if self._has_content else self.root

    def place_of(self, path: str) -> Path:
        """Returns where a problem's file is. A path that starts with ../ is from the campaign's own folder."""
        if path.startswith("../"):
            return Path(os.path.normpath(self.root / path.removeprefix("../")))
        return self.content / path

    def read(self, changed: Iterable[str] | None = None) -> Sources:
        """Returns the campaign's files. `changed` promises that only those differ from last time. Raises `OSError`."""
        places = None if changed is None else list(changed)
        scan = self._scan
        if scan and places is not None and all(_can_read_alone(scan, place) for place in places):
            texts = {scan.texts_at[place]: read_text(scan.texts_at[place], place) for place in places}
            scan.sources = scan.sources._replace(texts=scan.sources.texts | texts)
            return scan.sources
        self._scan = None  # After a failure, everything must be read again.
        self._scan = Scan(self.root, self.content, self.out)
        return self._scan.sources

    def tool_settings_changed(self) -> bool:
        """Tells whether another tool's settings came, changed or went since the last reading."""
        return self._scan is not None and self._scan.tool_search.has_changed()


def _has_settings(folder: Path) -> bool:
    return os.path.exists(folder / SETTINGS_FILE)  # noqa: PTH110  (pathlib raises where it may not look)


def _can_read_alone(scan: Scan, place: str) -> bool:
    return place in scan.texts_at and Path(place).is_file() and not Path(place).is_symlink()
