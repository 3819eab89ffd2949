"""Recognises notes that were renamed or moved, so that a tab can follow them."""

from journal.build import Build

_MOST_COMPARED = 20  # Beyond this many new notes, only an unchanged text is recognised.
_MOST_REMEMBERED = 2000


class Renames:
    def __init__(self) -> None:
        self._paths: dict[str, str] = {}  # This has the path of each page's note, and follows the note when it moves.
        # The text of a note that has gone is kept, since a move may arrive in two steps.
        self._lost: dict[str, bytes] = {}

    def compare(self, before: Build, after: Build) -> None:
        """Takes note of which notes have moved between two builds that have sites."""
        old, new = before.site, after.site
        if old is None or new is None or old.note_addresses == new.note_addresses:
            return
        for path, address in old.note_addresses.items():
            if address not in new:
                self._paths[address] = path
            if path not in after.sources.texts:
                self._lost[path] = before.sources.texts[path].data
        texts = {path: after.sources.texts[path].data for path in new.note_addresses}
        added = {path: text for path, text in texts.items() if path not in old.note_addresses}
        # A note may have been copied to its new place before it left the old one. New notes come last, and so win.
        by_text = {text: path for path, text in texts.items() if text.strip()}
        by_text |= {text: path for path, text in added.items()}
        moves = {}
        for path, text in list(self._lost.items()):
            if path in after.sources.texts:
                del self._lost[path]
            elif new_path := by_text.get(text) or _most_alike(text, added):
                moves[path] = new_path
                del self._lost[path]
        self._paths = {address: moves.get(path, path) for address, path in self._paths.items()}
        self._lost = dict(list(self._lost.items())[-_MOST_REMEMBERED:])

    def new_address(self, address: str, build: Build) -> str | None:
        """Returns the page in this build of the note that used to be at an address."""
        if build.site is None or address not in self._paths:
            return None
        return build.site.note_addresses.get(self._paths[address])


def _most_alike(text: bytes, candidates: dict[str, bytes]) -> str | None:
    """Returns the path of the note that shares most of its words with a text. An editor may retitle what it renames."""
    if len(candidates) > _MOST_COMPARED:
        return None
    words = set(text.split())
    best_path, best_share = None, 0.5
    for path, other in candidates.items():
        other_words = set(other.split())
        share = len(words & other_words) / max(len(words), len(other_words), 1)
        if share > best_share:
            best_path, best_share = path, share
    return best_path
