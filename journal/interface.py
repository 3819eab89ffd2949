"""Gathers the public interface for game systems, which `journal` itself exports."""

from journal.ledger.accounts import MONEY, XP, Character
from journal.ledger.base_system import Factor
from journal.ledger.declarations import Holders, opening, setting, verb
from journal.ledger.event import Event
from journal.ledger.panels import Checklist, Facts, Flowchart, Meter, Node, Notice, Panel, Progress, Step, Table
from journal.ledger.part import Part
from journal.ledger.parts.adventures import Adventures
from journal.ledger.parts.coins import Money
from journal.ledger.parts.items import Item
from journal.ledger.parts.possessions import Price
from journal.ledger.parts.treasure import Found, Treasure
from journal.ledger.roster import Receiver
from journal.ledger.schema import Amount, Between, Count, Parsed, Percent, PlacedText, Portion
from journal.ledger.state import Adventure
from journal.ledger.system import System
from journal.ledger.working import Phrase, Term, Working, name_list, percentage, total
from journal.text import counted, figure, fold, listed, percent, suggest

__all__ = [
    "MONEY",
    "XP",
    "Adventure",
    "Adventures",
    "Amount",
    "Between",
    "Character",
    "Checklist",
    "Count",
    "Event",
    "Factor",
    "Facts",
    "Flowchart",
    "Found",
    "Holders",
    "Item",
    "Meter",
    "Money",
    "Node",
    "Notice",
    "Panel",
    "Parsed",
    "Part",
    "Percent",
    "Phrase",
    "PlacedText",
    "Portion",
    "Price",
    "Progress",
    "Receiver",
    "Step",
    "System",
    "Table",
    "Term",
    "Treasure",
    "Working",
    "counted",
    "figure",
    "fold",
    "listed",
    "name_list",
    "opening",
    "percent",
    "percentage",
    "setting",
    "suggest",
    "total",
    "verb",
]
