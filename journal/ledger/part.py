"""Defines the base of the parts that a system is composed of."""

from collections.abc import Mapping
from typing import Self

from journal.ledger.base_system import BaseSystem, state_of
from journal.ledger.hooks import Hooks


class Part(Hooks):
    """Covers one subject of a game, with its own verbs, openings, settings, state, accounts, sheet and panels.

    A system lists its parts, as in `class Game(System, parts=[Wounds])`. A part posts and refuses through
    `self.system`. Its attributes are its own, so they never collide with those of a GM's class.
    """

    def __init__(self, system: BaseSystem) -> None:
        self.system = system
        self._replay_state = state_of(system)

    @classmethod
    def of(cls, system: BaseSystem) -> Self:
        """Returns the system's part of this class."""
        part = system._replay_state.parts[cls]
        assert isinstance(part, cls)
        return part

    def accounts(self) -> Mapping[str, str]:
        """Returns the key of each account that this part posts to, with what players call it."""
        return {}

    def record(self, fact: object) -> None:
        """Adds plain data to the session's history, which keeps it out of the state."""
        self._replay_state.output.history.append(fact)
