"""Lets members join and leave the party."""

from journal.ledger.accounts import Character
from journal.ledger.base_system import BaseSystem
from journal.ledger.declarations import verb
from journal.ledger.part import Part
from journal.ledger.working import Phrase, name_list


class Membership(Part):
    def __init__(self, system: BaseSystem) -> None:
        super().__init__(system)
        self.fallen: dict[Character, int] = {}  # This gives the session in which each dead member died.

    @verb("{join: Cy}")
    def join(self, joiners: list[Character]) -> None:
        """They join the party, and are present for the rest of the session. Until a first `join`, they are out."""
        names = name_list(joiner.name for joiner in joiners)
        self.system.describe(Phrase("{names} joined the party", names=names, n=len(joiners)))
        for joiner in joiners:
            joiner.active = True
            self.fallen.pop(joiner, None)
        present = {*self.system.present, *joiners}
        self._replay_state.present = [member for member in self.system.members if member in present]

    @verb("{leave: Bo}")
    def leave(self, leavers: list[Character]) -> None:
        """They leave the party, and keep their ledger and what is pending."""
        names = name_list(leaver.name for leaver in leavers)
        self.system.describe(Phrase("{names} left the party", names=names, n=len(leavers)))
        self.take_out(leavers)

    def take_out(self, leavers: list[Character]) -> None:
        """Takes members out of the party, and out of the rest of this session."""
        for leaver in leavers:
            leaver.active = False
        self._replay_state.present = [member for member in self.system.present if member.active]
