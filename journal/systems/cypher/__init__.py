"""Defines the rules of Monte Cook Games' Cypher."""

from journal.systems.cypher.abilities import Abilities
from journal.systems.cypher.advancement import Advancement
from journal.systems.cypher.checklists import Checklists
from journal.systems.cypher.heroes import Heroes
from journal.systems.cypher.milestones import OwedAdvancements
from journal.systems.cypher.play import Play
from journal.systems.cypher.reminders import Reminders
from journal.systems.cypher.resource_points import ResourcePoints
from journal.systems.cypher.settings import CypherSettings
from journal.systems.cypher.xp_split import XpSplit


# Pages show the parts' panels in this order.
class Cypher(
    CypherSettings,
    parts=[Reminders, Play, XpSplit, Heroes, Abilities, Advancement, OwedAdvancements, ResourcePoints, Checklists],
):
    title = "Cypher"
    credit = "Cypher is by Monte Cook Games."
    level_name = "tier"
