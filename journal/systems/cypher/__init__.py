"""Monte Cook Games' Cypher."""

from journal.systems.cypher.outlook import Outlook
from journal.systems.cypher.play import Play


class Cypher(Outlook, Play):
    title = "Cypher"
    credit = "Cypher is by Monte Cook Games."
