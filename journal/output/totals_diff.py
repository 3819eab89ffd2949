"""Says whose totals or levels moved since the last build."""

from collections import Counter
from typing import NamedTuple

from journal.cache.store import Cache
from journal.campaign.assemble import Campaign
from journal.campaign.packed_ledger import ReplayResult
from journal.campaign.sessions.order import label
from journal.source.folder import Folder
from journal.text import figure

Totals = dict[str, dict[str, int]]  # Each character has their figures by name.


class BuildRecord(NamedTuple):
    """Holds what is kept of a build, for the next one to compare with."""

    totals: Totals
    session_labels: list[str]

    def sessions_among(self, campaign: Campaign) -> int:
        """Returns how many sessions the campaign has, up to the last one that this build had."""
        unseen = Counter(self.session_labels)  # Where numbers start again, sessions share a label.
        known = 0
        for count, session in enumerate(campaign.sessions, 1):
            if unseen[label(session)]:
                unseen[label(session)] -= 1
                known = count
        return known


def totals_of(ledgers: ReplayResult) -> Totals:
    """Returns the figures on each character's sheet, by the names that players see."""
    terms = ledgers.terms
    names = {"xp": terms.xp, "pending": "pending", terms.level: terms.level}
    for account, name in terms.accounts.items():
        names.setdefault(account, name)
    totals = {}
    for character in ledgers.characters:
        sheet = character.summary.sheet
        totals[character.summary.name] = {name: sheet[key] for key, name in names.items() if key in sheet}
    return totals


def what_moved(before: Totals | None, now: Totals) -> list[str]:
    """Returns a line for each character whose figures differ, as in `Ana: XP 900 → 1,050 (+150)`."""
    if before is None:
        return []
    lines = [f"{name}: no longer has a ledger" for name in before if name not in now]
    for name, figures in now.items():
        moves = _moves(before.get(name, {}), figures)
        if moves:
            lines.append(f"{name}: {', '.join(moves)}")
    return lines


def _moves(old_figures: dict[str, int], new_figures: dict[str, int]) -> list[str]:
    moves = []
    for key in new_figures | old_figures:
        old, new = old_figures.get(key, 0), new_figures.get(key, 0)
        if old != new:
            sign = "+" if new > old else ""
            moves.append(f"{key} {figure(old)} → {figure(new)} ({sign}{figure(new - old)})")
    return moves


def record_build(folder: Folder, campaign: Campaign, ledgers: ReplayResult) -> BuildRecord | None:
    """Stores the record of this build, and returns that of the last build into this folder."""
    cache = Cache("totals", folder.out)
    now = BuildRecord(totals_of(ledgers), [label(session) for session in campaign.sessions])
    before: BuildRecord | None = cache.load(["totals"]).get("totals")
    if before != now:
        cache.save({"totals": now})
        cache.keep_only(["totals"])
    return before
