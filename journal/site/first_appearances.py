"""Finds the session in which each member and each note of the wiki first appears."""

from journal.site.site_index import SiteIndex
from journal.site.views import Newcomer
from journal.text import natural


class FirstAppearances:
    def __init__(self, index: SiteIndex) -> None:
        self._index = index
        self._members = _first_sessions_played(index.ledgers.players)

    def in_session(self, position: int) -> list[Newcomer]:
        """Returns the members who first played then, and the notes that no earlier session links to."""
        index = self._index
        names = self._members.get(position, [])
        members = [Newcomer(who.name, who.url, who.image) for who in index.party if who.name in names] if names else []
        notes = sorted(index.layout.first_linked.get(position, ()), key=lambda note: (natural(note.title), note.id))
        return members + [Newcomer(note.title, index.urls[note.id], index.picture(note.id)) for note in notes]


def _first_sessions_played(players: list[tuple[str, ...]]) -> dict[int, list[str]]:
    """Returns the names of those who first played each session. Those who began the campaign are no news."""
    first: dict[str, int] = {}
    for position, names in enumerate(players):
        for name in names:
            first.setdefault(name, position)
    beginning = min(first.values(), default=0)
    by_session: dict[int, list[str]] = {}
    for name, position in first.items():
        if position > beginning:
            by_session.setdefault(position, []).append(name)
    return by_session
