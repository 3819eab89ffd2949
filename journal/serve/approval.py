"""Keeps track of what the GM has let `build --watch` show to players.

An editor that saves as the GM types also saves a secret note before its mark is there.
"""

from journal.audience import Audience
from journal.build import Build
from journal.serve.earlier_notes import broken_notes
from journal.source.files import Source


class Approved:
    """Keeps the latest version of each note that players may see, beginning with those that are public at the start."""

    def __init__(self, first: Build) -> None:
        self._sources: dict[str, Source] = {}
        self._secret_passages: dict[str, int] = {}
        self.update(first)

    def awaiting(self, build: Build) -> dict[str, Source | None]:
        """Returns the notes that are newly public or have lost a secret, each with its approved version, if any."""
        # A note that is only renamed shows nothing new. An empty one is yet to be written.
        moved = {old.data for path, old in self._sources.items() if path not in build.sources.texts and old.data}
        found: dict[str, Source | None] = {}
        for path, note in build.campaign.library.files.items():
            if path not in self._sources:
                if build.sources.texts[path].data not in moved:
                    found[path] = None
            elif len(note.passages) < self._secret_passages[path]:
                found[path] = self._sources[path]
        return found

    def update(self, build: Build, awaiting: frozenset[str] = frozenset()) -> None:
        """Approves a build's notes, other than those awaiting. A note that is broken for now keeps its approval."""
        notes = build.campaign.library.files
        for path in self._sources.keys() - notes.keys() - broken_notes(build, Audience.PLAYERS).keys():
            del self._sources[path], self._secret_passages[path]
        for path in notes.keys() - awaiting:
            self._sources[path] = build.sources.texts[path]
            self._secret_passages[path] = len(notes[path].passages)
