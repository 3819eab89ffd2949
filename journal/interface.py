"""The public interface for game systems, which `journal` itself exports."""

from journal.ledger.accounts import MONEY, XP, Character
from journal.ledger.declarations import opening, setting, verb
from journal.ledger.events import Event
from journal.ledger.hooks import Factor
from journal.ledger.panels import Checklist, Facts, Flowchart, Meter, Node, Notice, Panel, Progress, Step, Table
from journal.ledger.roster import Receiver
from journal.ledger.schema import Amount, Between, Count, Parsed, Percent, Portion
from journal.ledger.state import Adventure
from journal.ledger.system import System
from journal.ledger.treasure import Item
from journal.text import counted, figure, fold, listed, percent, suggest

__all__ = [
    "MONEY",
    "XP",
    "Adventure",
    "Amount",
    "Between",
    "Character",
    "Checklist",
    "Count",
    "Event",
    "Factor",
    "Facts",
    "Flowchart",
    "Item",
    "Meter",
    "Node",
    "Notice",
    "Panel",
    "Parsed",
    "Percent",
    "Portion",
    "Progress",
    "Receiver",
    "Step",
    "System",
    "Table",
    "counted",
    "figure",
    "fold",
    "listed",
    "opening",
    "percent",
    "setting",
    "suggest",
    "verb",
]
