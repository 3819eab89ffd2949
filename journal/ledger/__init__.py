"""Replays events into ledgers. It knows no game: those are in `journal.systems`."""
