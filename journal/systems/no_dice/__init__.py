"""Joshua DeRoos's No-Dice RPG."""

from journal.systems.no_dice.standings import Standings


class NoDice(Standings):
    title = "No-Dice"
    credit = "The No-Dice RPG is by Joshua DeRoos."
