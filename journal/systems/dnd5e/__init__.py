"""Defines the rules of the fifth edition, from the System Reference Documents 5.1 and 5.2."""

from collections.abc import Iterable
from fractions import Fraction
from typing import ClassVar

from journal import Amount, Character, Count, Panel, Table, verb
from journal.systems.shared import Encounters, Foes, LevelTable, Milestones

# fmt: off
LEVELS = (
    0, 300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000,
    85000, 100000, 120000, 140000, 165000, 195000, 225000, 265000, 305000, 355000,
)
XP_BY_CHALLENGE = {
    "0": 10, "1/8": 25, "1/4": 50, "1/2": 100,
    "1": 200, "2": 450, "3": 700, "4": 1100, "5": 1800, "6": 2300, "7": 2900, "8": 3900, "9": 5000, "10": 5900,
    "11": 7200, "12": 8400, "13": 10000, "14": 11500, "15": 13000, "16": 15000, "17": 18000, "18": 20000,
    "19": 22000, "20": 25000, "21": 33000, "22": 41000, "23": 50000, "24": 62000, "25": 75000, "26": 90000,
    "27": 105000, "28": 120000, "29": 135000, "30": 155000,
}
# fmt: on


class CappedMilestones(Milestones):
    """Makes milestones end at level 20, or at the end of a longer table of the GM's."""

    system: LevelTable

    def top_level(self) -> int:
        return max(len(LEVELS), len(self.system.levels))


class Dnd5e(LevelTable, parts=[Encounters, CappedMilestones]):
    title = "Fifth edition"
    # The licence asks for these words.
    credit = (
        "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast "
        "LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed "
        "under the Creative Commons Attribution 4.0 International License available at "
        "https://creativecommons.org/licenses/by/4.0/legalcode. "
        "This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, "
        "available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution "
        "4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode."
    )
    currency = "gp"
    _game_coins: ClassVar = {"pp": 1000, "gp": 100, "ep": 50, "sp": 10, "cp": 1}
    levels = LEVELS

    @verb("{defeat: goblin, cr: 1/4, count: 6}", "{defeat: the bog witch, xp: 600}")
    def defeat(
        self, name: str, who: list[Character], cr: Fraction | None = None, xp: Amount | None = None, count: Count = 1
    ) -> None:
        """Foes overcome, each worth the XP of its challenge rating `cr`, or `xp`. Adjacent defeats for the same
        characters are added up, and they share the total. NPCs take a share too."""
        rating = str(cr)
        if xp is not None:
            foes = Foes(name, count, xp, "as the GM set")
        elif cr is None:
            self.reject(
                "“defeat” needs “cr” or “xp”", "Add cr: with its challenge rating, or xp: with what each is worth."
            )
        elif rating not in XP_BY_CHALLENGE:
            self.reject(f"there is no challenge rating {cr}", "Write 0, 1/8, 1/4, 1/2 or 1 to 30, or give xp: instead.")
        else:
            foes = Foes(name, count, XP_BY_CHALLENGE[rating], f"CR {rating}")
        self.describe(f"Defeated {foes.label}")
        Encounters.of(self).add(foes, more=self.continues("defeat"), divide=True)

    def explain(self) -> Iterable[str | Panel]:
        yield (
            f"Each foe that you overcome is worth {self.xp_name} by its challenge rating. An encounter's foes are "
            "added up, and the total is divided at once among those who took part, NPCs included."
        )
        yield from super().explain()
        yield Table("Foes", ("Challenge rating", self.xp_name), list(XP_BY_CHALLENGE.items()))
