"""Compares a build with the ledgers that the published site offers for download.

They are the one record of what players have seen that every computer can get.
"""

import csv
import io
from collections import Counter
from typing import NamedTuple

from journal.campaign.assemble import Campaign
from journal.campaign.sessions.order import label
from journal.ledger.results import Terms
from journal.output.totals_diff import Totals, what_moved
from journal.publish.branch import Branch
from journal.site.files import Site


class _Row(NamedTuple):
    character: str
    session: str  # This is the session's label, which is empty for an opening balance.
    account: str
    amount: int


class Comparison(NamedTuple):
    past_sessions: int  # This counts the sessions up to the last one that is published.
    known_members: list[str]  # These are in the party of the published site.
    moved: list[str]  # There is a line for each character whose totals for those sessions differ.


def compare_with_published(branch: Branch, site: Site, campaign: Campaign, terms: Terms) -> Comparison:
    """Returns what the committed site changes about the published sessions. New sessions do not count."""
    if not branch.published:
        return Comparison(0, [], [])
    old_rows, all_rows = _old_and_new_rows(branch, site)
    # Where numbers start again, a label does not tell which session a row is from.
    uses = Counter(map(label, campaign.sessions))
    old_labels = {row.session for row in old_rows if uses[row.session] == 1}
    past_sessions = 0
    for count, session in enumerate(campaign.sessions, 1):
        if label(session) in old_labels or site.note_addresses[session.id] in branch.published:
            past_sessions = count
    new_labels = {label(session) for session in campaign.sessions[past_sessions:]}
    before = _totals(old_rows, terms)
    past_rows = _without_last_rows(all_rows, new_labels)
    # What a new member brings along changes no session.
    new_members = {name for name, address in site.member_addresses.items() if address not in branch.published}
    new_members -= set(before)
    now = _totals([row for row in past_rows if row.session or row.character not in new_members], terms)

    known_members = list(before)
    for name, address in site.member_addresses.items():
        if name in before:
            now.setdefault(name, {})
            continue
        # They may have had another name, or a page without a ledger because they had no rows.
        had_ledger = address.removesuffix(".html") + ".csv" in branch.published
        if had_ledger or (address in branch.published and name not in now):
            known_members.append(name)
    if not past_sessions and not before:
        return Comparison(0, [], [])
    return Comparison(past_sessions, known_members, what_moved(before, now))


def _without_last_rows(rows: list[_Row], labels: set[str]) -> list[_Row]:
    """Returns the rows without those at the end of each character's ledger that are from these sessions."""
    kept = []
    reached_the_past: set[str] = set()
    for row in reversed(rows):
        if row.session not in labels or row.character in reached_the_past:
            reached_the_past.add(row.character)
            kept.append(row)
    return kept[::-1]


def _old_and_new_rows(branch: Branch, site: Site) -> tuple[list[_Row], list[_Row]]:
    """Returns the rows that are published and those that are committed. A file that is in both is read once."""
    old = [entry for path, entry in branch.published.items() if path.endswith(".csv")]
    new = [branch.committed[address] for address in site if address.endswith(".csv")]
    rows = {entry: _ledger_rows(branch.contents(entry)) for entry in {*old, *new}}
    return [row for entry in old for row in rows[entry]], [row for entry in new for row in rows[entry]]


def _ledger_rows(data: bytes) -> list[_Row]:
    lines = csv.reader(io.StringIO(data.decode("utf-8-sig", errors="replace"), newline=""))
    try:
        head = next(lines, [])
        character, session, account, amount = (head.index(name) for name in _Row._fields)
        return [_Row(line[character], line[session], line[account], int(line[amount])) for line in lines if line]
    except (IndexError, ValueError, csv.Error):
        return []  # It is a theme's file, or one that someone has edited by hand.


def _totals(rows: list[_Row], terms: Terms) -> Totals:
    names = terms.accounts | {"xp": terms.xp}
    totals: Totals = {}
    for row in rows:
        figures = totals.setdefault(row.character, {})
        name = names.get(row.account, row.account)
        figures[name] = figures.get(name, 0) + row.amount
    return totals
