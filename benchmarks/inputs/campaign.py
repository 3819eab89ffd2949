"""Generates a tidy campaign of any length: 1,200 words, 15 events and 10 links a session, for six characters."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from benchmarks.inputs.events import GAMES, PARTY, Event, Game, Scene
from benchmarks.inputs.files import front_matter
from benchmarks.inputs.prose import prose
from benchmarks.inputs.words import Words

DEFAULT_SYSTEM = "gods-and-monsters"
_FIRST_DATE = date(2005, 1, 1)
_WIKI_FOLDERS = ("people", "places", "lore")


@dataclass(frozen=True)
class Note:
    stem: str  # This is the path without its suffix. It is a slug, so that every tool gives it the same address.
    title: str
    keys: tuple[str, ...]  # These lines of front matter follow the title.
    body: str  # Its links are written as [[Title]].

    @property
    def source(self) -> str:
        return f"{self.stem}.md"

    @property
    def address(self) -> str:
        return f"{self.stem}.html"

    @property
    def text(self) -> str:
        return front_matter(f"title: {self.title}", *self.keys) + self.body


@dataclass(frozen=True)
class Campaign:
    title: str
    system: str
    sessions: tuple[Note, ...]
    party: tuple[Note, ...]
    wiki: tuple[Note, ...]

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.sessions + self.party + self.wiki


def generate(sessions: int, seed: int = 1, system: str = DEFAULT_SYSTEM) -> Campaign:
    words = Words(random.Random(seed))
    game = GAMES[system]
    subjects = [words.name() for _ in range(_wiki_size(sessions))]
    return Campaign(
        title=f"The Road to {words.name()}",
        system=system,
        sessions=tuple(_sessions(words, game, sessions, subjects)),
        party=tuple(_party(words, game, subjects)),
        wiki=tuple(_wiki(words, subjects)),
    )


def _wiki_size(sessions: int) -> int:
    return 10 + sessions // 4


def _sessions(words: Words, game: Game, count: int, subjects: list[str]) -> Iterator[Note]:
    rng = words.rng
    titles = [f"The Matter of {words.name()}" for _ in range(count)]
    for number, events in enumerate(_events(words, game, count), start=1):
        targets = [
            *rng.sample(subjects[: _wiki_size(number)], 6),
            *rng.sample(PARTY, 2),
            *rng.choices(titles[: number - 1] or titles[-1:], k=2),
        ]
        keys = (
            f"session: {number}",
            f"date: {_FIRST_DATE + timedelta(weeks=number)}",
            "events:",
            *(f"  - {_flow(event)}" for event in events),
        )
        yield Note(f"sessions/session-{number}", titles[number - 1], keys, prose(words, 1200, _links(targets)))


def _events(words: Words, game: Game, sessions: int) -> Iterator[list[Event]]:
    """Yields each session's events, the second of which is an award to all. An adventure lasts 4 to 6 sessions."""
    adventure, last = "", 0
    for number in range(1, sessions + 1):
        scene = Scene(words, number)
        opening: Event = {"day": number}
        if number > last:
            adventure, last = f"The Siege of {words.name()}", last + scene.roll(4, 6)
            opening = {"begin": adventure}
        award: Event = {"award": scene.roll(*game.award), "note": scene.reason()}
        close: Event = {"end": adventure} if number == last else {**award, "who": scene.cast[5], "note": scene.reason()}
        yield [opening, award, *game.play(scene), close]


def _party(words: Words, game: Game, subjects: list[str]) -> Iterator[Note]:
    for seat, name in enumerate(PARTY):
        keys = (f"player: {words.name()}", f"start: {_flow(game.starts[seat % len(game.starts)])}")
        yield Note(f"party/{name.lower()}", name, keys, prose(words, 150, _links(words.rng.sample(subjects, 2))))


def _wiki(words: Words, subjects: list[str]) -> Iterator[Note]:
    for title in subjects:
        stem = f"{words.rng.choice(_WIKI_FOLDERS)}/{title.lower().replace(' ', '-')}"
        keys = (f"summary: About {words.phrase(8)}",)
        yield Note(stem, title, keys, prose(words, 200, _links(words.rng.sample(subjects, 3))))


def _links(titles: list[str]) -> list[str]:
    return [f"[[{title}]]" for title in titles]


def _flow(mapping: Event) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in mapping.items()) + "}"
