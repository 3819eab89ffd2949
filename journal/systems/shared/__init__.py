"""Offers the parts that several games are made of, and that a GM's own system may use too."""

from journal.systems.shared.encounters import Encounters, Foes
from journal.systems.shared.house_rules import HouseRules
from journal.systems.shared.level_table import LevelTable
from journal.systems.shared.milestones import Milestones

__all__ = ["Encounters", "Foes", "HouseRules", "LevelTable", "Milestones"]
