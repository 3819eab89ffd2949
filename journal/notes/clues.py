"""Gathers the keys of a note that suggest what it is, where its place or its `type` does not say."""

from typing import NamedTuple

from journal.notes.dates import find_date
from journal.text import keyword
from journal.yaml.values import Fields, Scalar, flag_in, is_blank

_ONLY_MONSTERS_HAVE = ("cr", "challenge", "challenge-rating", "hd", "hit-dice", "statblock")
_CREATURES_HAVE = (*_ONLY_MONSTERS_HAVE, "hp", "ac", "level", "survival")
_MONSTER_TYPES = ("npc", "monster", "creature", "enemy")


class Clues(NamedTuple):
    """Holds what a note's keys suggest. It holds none of the note's words, so it is kept for secret notes too."""

    has_statistics: bool = False  # It has a key, such as `level`, that a creature would have.
    is_monster: bool = False  # It has keys that only a creature would have.
    seems_a_session: bool = False
    has_session_key: bool = False
    has_player: bool = False
    has_start: bool = False
    has_attendance: bool = False
    has_xp: bool = False
    is_npc: bool = False  # It has `npc: true`.
    is_home: bool = False  # Obsidian's Digital Garden has it as its home page.


def find_clues(path: str, fields: Fields) -> Clues:
    """Returns what a note's front matter and name suggest about it."""
    given = {keyword(key.text): value for key, value in fields.pairs if not is_blank(value)}

    def has(*keys: str) -> bool:
        return not given.keys().isdisjoint(keys)

    declared = given.get("type")
    is_called_monster = isinstance(declared, Scalar) and keyword(declared.text) in _MONSTER_TYPES
    is_named_like_a_log = "session" in path.lower() or bool(find_date(path))
    return Clues(
        has_statistics=has(*_CREATURES_HAVE),
        is_monster=is_called_monster or has(*_ONLY_MONSTERS_HAVE) or (has("hp") and has("ac")),
        seems_a_session=is_named_like_a_log or has("session", "party", "absent"),
        has_session_key=has("session"),
        has_player=has("player"),
        has_start=isinstance(given.get("start"), Fields),
        has_attendance=has("party", "absent"),
        has_xp=has("xp"),
        is_npc=has("npc") and bool(flag_in(given["npc"])),
        is_home=has("dg-home") and bool(flag_in(given["dg-home"])),
    )
