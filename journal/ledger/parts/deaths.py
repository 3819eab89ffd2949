"""Handles the death of a member, and what their heirs get."""

from journal.ledger.accounts import Character
from journal.ledger.declarations import verb
from journal.ledger.part import Part
from journal.ledger.parts.membership import Membership
from journal.ledger.parts.treasure import Treasure
from journal.ledger.roster import Receiver
from journal.ledger.working import Phrase, name_list

_THE_PARTY = Receiver("the party", is_party=True)


class Deaths(Part):
    @verb("{dies: Bo, heir: Ana, note: held the bridge}")
    def dies(self, dying: list[Character], heir: Receiver | None = None) -> None:
        """They leave the party, and are remembered among the fallen. Their purse and items go to the `heir`, or else to
        the party. A later `join` brings them back to life."""
        system = self.system
        membership = Membership.of(system)
        heir = heir or _THE_PARTY
        system.check_receiver(heir)
        for member in heir.members:
            if member in dying or member in membership.fallen:
                system.reject(f"{member.name} is dead, and cannot inherit", "Name another heir, or leave heir out.")
        for member in dying:
            if member in membership.fallen:
                system.warn(f"{member.name} is already dead", f"If they came back, add “- join: {member.name}” there.")
        system.describe(Phrase("{names} died", names=name_list(member.name for member in dying), n=len(dying)))
        membership.take_out(dying)
        for member in dying:
            membership.fallen.setdefault(member, self._replay_state.session or 0)
            Treasure.of(system).bequeath(member, heir)
