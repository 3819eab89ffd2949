"""Finds party members by the names that a GM types."""

import re
from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.ledger.accounts import Character
from journal.ledger.working import name_list
from journal.problems import Cause, Invalid
from journal.text import closest, fold, listed, one_typo_apart
from journal.yaml.values import Scalar, Value, as_list, as_names, as_words, is_blank, misfit

_HOW_TO_JOIN = "add a note for them in party/, or list them under party: in campaign.yaml"
ANY_SEPARATOR = r"[,;&]|\band\b"
_WITH_BRACKETS = LazyRegex(r"([^()]+)\(([^()]*)\)")


class Receiver(NamedTuple):
    """Says whom something goes to: members, the party as a whole, or else an outsider."""

    name: str
    members: tuple[Character, ...] = ()
    is_party: bool = False
    resembles: Character | None = None  # An outsider's name may have been meant for this member.


class Roster:
    def __init__(self, members: list[Character], players: dict[str, list[Character]] | None = None) -> None:
        self.members = members
        self._players = players or {}  # This gives each player's characters, by the player's folded name.
        self.has_player_of_several = any(len(characters) > 1 for characters in self._players.values())
        self._answering: dict[str, list[Character]] = {}
        for member in members:
            for name in dict.fromkeys(member.names):
                self._answering.setdefault(name, []).append(member)
        self._answering |= {fold(member.name): [member] for member in members}

    def find(self, name: str) -> Character | None:
        """Returns the one member who answers to a name."""
        found = self._answering.get(fold(name), ())
        return found[0] if len(found) == 1 else None

    def near(self, name: str) -> Character | None:
        """Returns the member whose name this is one typo away from."""
        for known, members in self._answering.items():
            if one_typo_apart(fold(name), known):
                return members[0]
        return None

    def one(self, value: Value) -> Character:
        found = self.several(value)
        if len(found) != 1:
            raise misfit(value, "one member's name", "Name one member here, and write another event for the next.")
        return found[0]

    def several(self, value: Value) -> list[Character]:
        return self._several(value, self.find)

    def at_the_table(self, value: Value, joining: Collection[Character] = ()) -> list[Character]:
        """Returns the members who are named, where a player's name stands for their one active character."""
        return self._several(value, partial(self._find_at_the_table, joining))

    def _find_at_the_table(self, joining: Collection[Character], name: str) -> Character | None:
        if member := self.find(name):
            return member
        if fold(name) in self._answering:
            return None
        if characters := self._played_by(name, joining):
            return characters[0] if len(characters) == 1 else None
        # This is “Ana (late)”, or a character and their player in either order.
        parts = _WITH_BRACKETS.fullmatch(name)
        if not parts or re.search(ANY_SEPARATOR, parts[1]):
            return None
        inside = self.find(parts[2])
        if inside and inside in self._players.get(fold(parts[1]), ()):
            return inside
        return self._find_at_the_table(joining, parts[1]) or inside

    def _played_by(self, player: str, joining: Collection[Character] = ()) -> list[Character]:
        """Returns the characters that a player's name may mean now. A hireling comes after their own."""
        characters = self._players.get(fold(player), [])
        active = [character for character in characters if character.active]
        likely = active or [character for character in characters if character in joining] or characters
        return [character for character in likely if not character.npc] or likely

    def _several(self, value: Value, find: Callable[[str], Character | None]) -> list[Character]:
        if isinstance(value, Scalar) and (member := self.find(value.text)):
            return [member]
        if is_blank(value):
            raise misfit(value, "a name", "Name a party member, or remove the key.")
        return list(dict.fromkeys(member for item in as_list(value) for member in self._named_in(item, find)))

    def receiver(self, value: Value) -> Receiver:
        try:
            members = self.several(value)
        except Invalid:
            if not isinstance(value, Scalar):  # A list is of members only.
                raise
            name = as_words(value)
            if fold(name) in ("party", "the party"):
                return Receiver(name, is_party=True)
            alike = (self.find(part) or self.near(part) for part in map(str.strip, re.split(ANY_SEPARATOR, name)))
            return Receiver(name, resembles=next(filter(None, alike), None))
        if not members:
            raise misfit(value, "a name", "Name a member, the party or an outsider.")
        return Receiver(name_list(member.name for member in members), tuple(members))

    def _named_in(self, item: Value, find: Callable[[str], Character | None]) -> list[Character]:
        # A name may itself hold a comma or an "and", so it is split no further than it must be.
        for separators in (r"\n", r"[,;]", ANY_SEPARATOR):
            names = as_names(item, separators)
            # A link comes with a comma on each side, which is still there if the text was not split at commas.
            found = [member for name in names if (member := find(name.text.strip(",")))]
            if names and len(found) == len(names):
                return found
        unknown = [name for name in names if not find(name.text)]
        raise self._unknown(unknown[0] if unknown else Scalar("", item.line, item.column))

    def _unknown(self, name: Scalar) -> Invalid:
        if several := self._answering.get(fold(name.text)):
            options = listed((member.name for member in several), "or")
            hint = "Use a name that only one of them has."
            return Invalid(name, f"“{name.text}” could be {options}", hint, cause=Cause.UNKNOWN_MEMBER)
        if characters := self._played_by(name.text):
            options = listed(character.name for character in characters)
            return Invalid(name, f"“{name.text}” plays {options}", "Write the character's name here.")
        first_names = {member.name.split()[0]: member.name for member in self.members}
        if guess := closest(name.text, [*first_names, *(member.name for member in self.members), *self._answering]):
            meant = self.find(guess)
            hint = f"Did you mean “{meant.name if meant else first_names.get(guess, guess)}”?"
            hint += f" If this is someone new, {_HOW_TO_JOIN}."
        elif fold(name.text) in ("all", "everyone", "party", "the party"):
            hint = "Leave the key out: without it, everyone present is meant."
        else:
            party = f"The party is {listed(member.name for member in self.members)}. " if self.members else ""
            hint = f"{party}To give them a ledger, {_HOW_TO_JOIN}."
        return Invalid(name, f"nobody in the party is called “{name.text}”", hint, cause=Cause.UNKNOWN_MEMBER)
