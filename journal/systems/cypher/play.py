"""Lets characters earn XP, and spend it at the table."""

from collections.abc import Iterable
from functools import lru_cache

from journal import Amount, Character, Count, Panel, Part, Table, Term, Working, counted, figure, verb
from journal.systems.cypher.xp_split import HOARD, PLAY, XpSplit


# The same few workings come up in every session, so these two functions remember them.
@lru_cache(maxsize=16)
def _one_xp(words: str, xp: str) -> Working:
    return Term(1, words, xp=xp)


@lru_cache(maxsize=16)
def _price_of_rerolls(times: int, xp: str) -> Working:
    rerolls = Term(times, "{n} reroll" if times == 1 else "{n} rerolls")
    return (rerolls * _one_xp("{n} {xp}", xp)).with_result()


class Play(Part):
    @verb("{intrusion: the rope snaps, who: Ana, to: Bo}", "{intrusion: the bridge gives way}")
    def intrusion(self, what: str, who: list[Character], to: Character | None = None) -> None:
        """The GM complicates things for `who`, who each get 1 XP. `to` names the character they pass a second to."""
        system = self.system
        xp = system.xp_name
        system.describe(f"GM intrusion: {what}")
        if to and to in who:
            system.refuse(
                f"{to.name} already gets 1 {xp} from this intrusion",
                f"The extra {xp} goes to another character. Name the one intruded on in who, and someone else in to.",
            )
        system.gain(who, _one_xp("{n} {xp} for a GM intrusion", xp))
        if to:
            giver = who[0].name if len(who) == 1 else "the others"
            system.gain([to], Term(1, "{n} {xp} passed on by {giver}", xp=xp, giver=giver))

    @verb("{story: 2, note: found the sunken archive}")
    def story(self, amount: Amount, who: list[Character]) -> None:
        """A story award: that much XP to each."""
        self.system.describe("Story award")
        self._award(who, Term(amount, "story award of {n}"))

    @verb("{arc: 1, who: Bo, note: learned who forged the letter}")
    def arc(self, amount: Amount, who: list[Character]) -> None:
        """An award for a character arc: that much XP to each."""
        self.system.describe("Character arc")
        self._award(who, Term(amount, "character arc award of {n}"))

    @verb("{reroll: 2, who: Ana}")
    def reroll(self, times: Count, who: Character) -> None:
        """That many rerolls, at 1 XP each. `who` is the one who pays, whoever's roll it was."""
        self.system.describe(counted(times, "reroll"))
        self._spend(who, _price_of_rerolls(times, self.system.xp_name))

    @verb("{intrude: a spare clip, who: Ana}")
    def intrude(self, what: str, who: Character) -> None:
        """A player intrusion, for 1 XP. It may also answer a GM intrusion."""
        self.system.describe(f"Player intrusion: {what}")
        self._spend(who, _one_xp("{n} {xp} for a player intrusion", self.system.xp_name))

    @verb("{lucky-shot: the ghost, who: Ana}")
    def lucky_shot(self, target: str, who: Character) -> None:
        """An attack on a foe who cannot be located, for 1 XP."""
        self.system.describe(f"Lucky shot at {target}")
        self._spend(who, _one_xp("{n} {xp} for a lucky shot, hindered by four steps", self.system.xp_name))

    @verb("{spend: 3, who: Ana, note: a contact in the harbour}")
    def spend(self, amount: Amount, who: Character) -> None:
        """Any other spending of XP in play."""
        self.system.describe(f"Spent {figure(amount)} {self.system.xp_name}")
        self._spend(who, Term(amount, "{n} spent"))

    def _award(self, who: list[Character], amount: Working) -> None:
        if amount.amount:
            self.system.gain(who, amount)

    def _spend(self, who: Character, cost: Working) -> None:
        if cost.amount:
            XpSplit.of(self.system).spend(who, PLAY, cost)

    def explain(self) -> Iterable[str | Panel]:
        xp = self.system.xp_name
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
        yield f"If you hold {HOARD} {xp} or more, the GM may ask you to buy an advancement."
