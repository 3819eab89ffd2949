"""Tells which members a `for` names."""

from typing import NamedTuple

from journal.campaign.assemble import Campaign
from journal.campaign.packed_ledger import ReplayResult
from journal.ledger.accounts import Character
from journal.ledger.roster import Roster
from journal.text import fold, unlink

UNKNOWN_READER = "secrets for somebody who is not in the party"  # This is a kind of warning.


class Reader(NamedTuple):
    """Describes a member after the latest session. It is plain data, so that it can be part of a cache key."""

    name: str
    names: tuple[str, ...]
    player: str  # The name is in the form that `fold` gives.
    npc: bool
    active: bool


Party = tuple[Reader, ...]


def party_of(campaign: Campaign, ledgers: ReplayResult | None) -> Party:
    """Returns the members. Without ledgers, all of them count as active."""
    summaries = {character.summary.name: character.summary for character in ledgers.characters} if ledgers else {}
    readers = []
    for member in campaign.members:
        player = campaign.library.notes[member.path].player if member.path else ""
        summary = summaries.get(member.name)
        npc, active = (summary.npc, summary.active) if summary else (member.npc, True)
        readers.append(Reader(member.name, member.names, fold(unlink(player)), npc, active))
    return tuple(readers)


def roster_of(party: Party) -> Roster:
    """Returns a roster that finds these members as an event's `who` would."""
    characters = []
    players: dict[str, list[Character]] = {}
    for reader in party:
        character = Character(reader.name, reader.names)
        character.npc = reader.npc
        character.active = reader.active
        characters.append(character)
        if reader.player:
            players.setdefault(reader.player, []).append(character)
    return Roster(characters, players)
