"""Generates notes as a GM really keeps them: part Obsidian vault, part old blog, with no settings and no events.

It builds, with warnings. Every secret holds the word CANARY, and nothing else does.
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate
from pathlib import Path, PurePosixPath
from typing import Literal

from PIL import Image

from benchmarks.inputs import clutter
from benchmarks.inputs.clutter import CANARY
from benchmarks.inputs.events import PARTY
from benchmarks.inputs.files import front_matter, write_files
from benchmarks.inputs.prose import prose
from benchmarks.inputs.words import Words

_NOTES = 650
_WIKILINKS = 10_000
_FOLDERS = ("People", "People/Nobles", "Places", "Places/The North/Towns", "Factions", "Items & Relics", "Lore")

Kind = Literal["session", "member", "wiki", "snippet", "broken", "flagged", "hidden"]


@dataclass(frozen=True)
class MessyNote:
    """Describes a generated note.

    A `snippet` is embedded elsewhere, a `broken` note has bad YAML, and the last two kinds are secret notes.
    """

    path: str
    kind: Kind
    alias: str = ""

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).stem

    @property
    def secret(self) -> bool:
        return self.kind in ("flagged", "hidden")


def write_messy(root: Path, scale: float = 1, seed: int = 1, *, opt_in: bool = False) -> list[MessyNote]:
    """Writes 650 notes and 10,000 wikilinks, times `scale` (but at least 20 notes), and says what each note is.

    `opt_in` marks about half of the public notes `dg-publish: true`, which withholds the rest.
    """
    words = Words(random.Random(seed))
    notes = list(_plan(words, max(20, round(_NOTES * scale))))
    images = [f"Pasted image {number}.png" for number in range(1 + len(notes) // 30)]
    static = [f"map-{number}.png" for number in range(1 + len(notes) // 60)]
    writer = _Writer(words, notes, images, static, opt_in)
    quota, extra = divmod(round(_WIKILINKS * scale), len(notes))
    write_files(root, {note.path: writer.text(note, quota + (index < extra)) for index, note in enumerate(notes)})
    write_files(root, {".obsidian/app.json": "{}\n", "_config.yml": "title: Saga\n"})
    for folder, names in (("Attachments", [*images, f"{CANARY}.png"]), ("static/images", static)):
        (root / folder).mkdir(parents=True, exist_ok=True)
        for name in names:
            Image.new("RGB", (400, 300), tuple(words.rng.randbytes(3))).save(root / folder / name)
    return notes


def _plan(words: Words, count: int) -> Iterator[MessyNote]:
    sessions = count // 10
    yield from (MessyNote(path, "session") for path in _session_paths(words, sessions))
    yield from (MessyNote(f"Party/{name}.md", "member") for name in PARTY)
    # The kinds come in a fixed order, so that even a small folder has every kind.
    deal: list[Kind] = ["snippet", "wiki", "hidden", "broken", "flagged", "hidden"]
    deal += ["wiki"] * 39
    name = ""
    for index in range(count - sessions - len(PARTY)):
        kind = deal[index % len(deal)]
        folders = ("DM", "Session Prep") if kind == "hidden" else _FOLDERS
        # Now and then a file name is used twice, in neighbouring folders.
        name = name if index % len(deal) == 8 else words.name()
        alias = words.name() if kind == "wiki" and index % 4 == 1 else ""
        yield MessyNote(f"{folders[index % len(folders)]}/{name}.md", kind, alias)


def _session_paths(words: Words, count: int) -> Iterator[str]:
    number = 1
    for index in range(count):
        title = words.name()
        day = date(2016, 7, 22) + timedelta(weeks=index)
        # Each style of name uses up its own count of session numbers.
        name, span = (
            (f"{number:03} - {title}.md", 1),
            (f"Session {number}b and {number + 1} - {title}.md", 2),
            (f"Session {number}.5 {title}.md", 1),
            (f"{day}-saga-session-{number:02}.markdown", 1),
            (f"Arc {index // 20 + 1}/Session {number}.md", 1),
        )[index % 5]
        number += span
        yield f"Sessions/{name}"


class _Writer:
    """Makes up each note's text, with links to the others."""

    def __init__(
        self, words: Words, notes: list[MessyNote], images: list[str], static: list[str], opt_in: bool
    ) -> None:
        self.words = words
        self.rng = words.rng
        self.opt_in = opt_in
        # A few hubs draw many of the links, which is what makes backlinks expensive.
        self.targets = self.rng.sample(notes, len(notes))
        self.weights = list(accumulate((rank + 1) ** -0.7 for rank in range(len(notes))))
        snippets = [note.name for note in notes if note.kind == "snippet"]
        self.gaps = {"note": [note.name for note in notes], "image": images, "static": static, "snippet": snippets}

    def text(self, note: MessyNote, wikilinks: int) -> str:
        rng = self.rng
        head = self._fill(self._head(note))
        # Snippets embed nothing, so embeds neither loop nor multiply.
        passages = [] if note.kind == "snippet" else rng.sample(clutter.PASSAGES, rng.randint(0, 3))
        if note.secret:
            passages.append(f"{CANARY} @words@.")
        if rng.random() < 0.2:
            passages.append(rng.choice(clutter.SECRET_PASSAGES))
        tail = self._fill("\n\n".join(("## History", "@words@.", *passages)))
        links = [self._wikilink() for _ in range(wikilinks - (head + tail).count("[["))]
        if rng.random() < 1 / 3:
            links += [self._hugo_link() for _ in range(10)]
        length = 1200 if note.kind == "session" else rng.randint(80, 450)
        return f"{head}{prose(self.words, length, links)}\n{tail}\n"

    def _head(self, note: MessyNote) -> str:
        rng = self.rng
        keys = ["status: @words@", *rng.sample(clutter.SOUND_KEYS, 2)] if rng.random() < 0.85 else []
        if note.alias:
            keys.append(f"aliases: [{note.alias}]")
        if note.kind == "session" and keys:
            keys.append(f"date: {rng.choice(clutter.SESSION_DATES)}")
        if note.kind == "broken":
            keys.append(rng.choice(clutter.BROKEN_KEYS))
        if note.kind == "flagged":
            keys = [rng.choice(clutter.SECRET_FLAGS), f"summary: {CANARY} @words@"]
        # The random number is drawn either way, so that the option changes nothing but the marks.
        if rng.random() < 0.5 and self.opt_in and not note.secret:
            keys.insert(0, "dg-publish: true")
        return (front_matter(*keys) if keys else "") + (f"# {note.name}\n\n" if rng.random() < 0.4 else "")

    def _wikilink(self) -> str:
        target, label = self._target(), self.words.phrase(2)
        name = target.name
        usual = (name, name, name, name.lower(), f"{name}|{label}", f"{name}|{label}", target.alias or name)
        rare = (f"{name}#History", f"{name}#History|{label}", name.upper(), target.path.rpartition(".")[0])
        dead = self.rng.random() < 0.07
        return f"[[{self.words.name() if dead else self.rng.choice(usual * 2 + rare)}]]"

    def _hugo_link(self) -> str:
        return f'[{self.words.phrase(2)}]({{{{< ref "/{self._target().path}" >}}}})'

    def _target(self) -> MessyNote:
        return self.rng.choices(self.targets, cum_weights=self.weights)[0]

    def _fill(self, template: str) -> str:
        def filling(gap: re.Match[str]) -> str:
            return self.words.phrase(4) if gap[1] == "words" else self.rng.choice(self.gaps[gap[1]])

        return re.sub(r"@(\w+)@", filling, template)
