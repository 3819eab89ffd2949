"""Earning XP, and spending it at the table."""

from collections.abc import Iterable

from journal import Amount, Character, Count, Notice, Panel, Table, counted, figure, verb
from journal.systems.cypher.purses import PLAY, Purses

_HOARD = 10


def _is_hoarding(who: Character) -> bool:
    return who.balance() >= _HOARD


class Play(Purses):
    @verb("{intrusion: the rope snaps, who: Ana, to: Bo}", "{intrusion: the bridge gives way}")
    def intrusion(self, what: str, who: list[Character], to: Character | None = None) -> None:
        """The GM complicates things for `who`, who each get 1 XP. `to` names the character they pass a second to."""
        self.describe(f"GM intrusion: {what}")
        if to and to in who:
            self.refuse(
                f"{to.name} already gets 1 {self.xp_name} from this intrusion",
                f"The extra {self.xp_name} goes to another character. Name the one intruded on in who, "
                "and someone else in to.",
            )
        self.gain(who, 1, f"1 {self.xp_name} for a GM intrusion")
        if to:
            giver = who[0].name if len(who) == 1 else "the others"
            self.gain([to], 1, f"1 {self.xp_name} passed on by {giver}")

    @verb("{story: 2, note: found the sunken archive}")
    def story(self, amount: Amount, who: list[Character]) -> None:
        """A story award: that much XP to each."""
        self.describe("Story award")
        self.gain(who, amount, f"story award of {figure(amount)}")

    @verb("{arc: 1, who: Bo, note: learned who forged the letter}")
    def arc(self, amount: Amount, who: list[Character]) -> None:
        """An award for a character arc: that much XP to each."""
        self.describe("Character arc")
        self.gain(who, amount, f"character arc award of {figure(amount)}")

    @verb("{reroll: 2, who: Ana}")
    def reroll(self, times: Count, who: Character) -> None:
        """That many rerolls, at 1 XP each. `who` is the one who pays, whoever's roll it was."""
        self.describe(counted(times, "reroll"))
        self.spend_xp(who, PLAY, times, f"{counted(times, 'reroll')} × 1 {self.xp_name} = {figure(times)}")

    @verb("{intrude: a spare clip, who: Ana}")
    def intrude(self, what: str, who: Character) -> None:
        """A player intrusion, for 1 XP. It may also answer a GM intrusion."""
        self.describe(f"Player intrusion: {what}")
        self.spend_xp(who, PLAY, 1, f"1 {self.xp_name} for a player intrusion")

    @verb("{lucky-shot: the ghost, who: Ana}")
    def lucky_shot(self, target: str, who: Character) -> None:
        """An attack on a foe who cannot be located, for 1 XP."""
        self.describe(f"Lucky shot at {target}")
        self.spend_xp(who, PLAY, 1, f"1 {self.xp_name} for a lucky shot, hindered by four steps")

    @verb("{spend: 3, who: Ana, note: a contact in the harbour}")
    def spend(self, amount: Amount, who: Character) -> None:
        """Any other spending of XP in play."""
        self.describe(f"Spent {figure(amount)} {self.xp_name}")
        self.spend_xp(who, PLAY, amount, f"{figure(amount)} spent")

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """`hoarding`, true at 10 XP or more."""
        return {**super().sheet(who), "hoarding": _is_hoarding(who)}

    def _hoarding_notices(self, members: Iterable[Character]) -> Iterable[Notice]:
        for member in members:
            if member.active and _is_hoarding(member):
                yield Notice(
                    f"{member.name} is hoarding {figure(member.balance())} {self.xp_name}. "
                    f"At {_HOARD} or more, the GM may ask for some to be spent on an advancement."
                )

    def panels(self, who: Character) -> Iterable[Panel]:
        yield from self._hoarding_notices([who])
        yield from super().panels(who)

    def party_panels(self) -> Iterable[Panel]:
        yield from super().party_panels()
        yield from self._hoarding_notices(self.members)

    def explain(self) -> Iterable[str | Panel]:
        xp = self.xp_name
        yield (
            f"You earn {xp} from story awards, character arcs and GM intrusions. An intrusion cannot be refused: "
            f"it gives you 1 {xp}, and may give you 1 more to pass to another character."
        )
        uses = [
            ("Reroll", 1, "Roll anyone's roll again, as often as you can pay, and keep the best."),
            ("Player intrusion", 1, "Change something in your favour, or soften a GM intrusion on your next turn."),
            ("Lucky shot", 1, "Attack a nearby foe whom you cannot locate, hindered by four steps."),
        ]
        yield Table("Spending in play", ("Use", xp, "What it does"), uses)
        yield f"If you hold {_HOARD} {xp} or more, the GM may ask you to buy an advancement."
        yield from super().explain()
