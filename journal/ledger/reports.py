"""Turns what an event or a step has produced into plain data."""

from operator import attrgetter

from journal.ledger.accounts import XP, Character, Row
from journal.ledger.results import Attendee, EventReport, Outcome, Outline, SessionReport, StepResult
from journal.ledger.state import Output, State
from journal.ledger.translating import with_phrases_translated

_what_alike_rows_share = attrgetter("account", "amount", "reason", "working", "why_zero")


def event_report(state: State) -> EventReport:
    """Returns what the current event did, for its session's page."""
    event = state.event
    output = state.output
    title = state.translate(event.title)
    remarks = tuple(dict.fromkeys(map(state.translate, output.remarks))) if output.remarks else ()
    outcomes = _outcomes(state) if output.posted else ()
    if output.promised:
        outcomes += _pending_outcomes(state)
    anchor = event.told_at.anchor if event.told_at else ""
    return EventReport(title, event.note, event.override, remarks, outcomes, event.gm, event.secret, anchor)


def _outcomes(state: State) -> tuple[Outcome, ...]:
    """Returns an event's rows, with those that are alike put together."""
    alike: dict[tuple[str, int, str, tuple[str, ...], str], list[str]] = {}
    for who, row in state.output.posted:
        if not row.is_empty:
            alike.setdefault(_what_alike_rows_share(row), []).append(who.name)
    own_reason = state.translate(state.event.reason)
    outcomes = []
    for (account, amount, reason, working, why_zero), names in alike.items():
        unit = state.translate(state.units[account]) if account in state.units else ""
        other_reason = "" if reason == own_reason else reason
        outcomes.append(Outcome(tuple(names), account, amount, other_reason, working, unit, why_zero))
    return tuple(outcomes)


def _pending_outcomes(state: State) -> tuple[Outcome, ...]:
    """Returns the XP that an event left pending, with the shares that are alike put together."""
    alike: dict[tuple[int, str, tuple[str, ...]], list[str]] = {}
    own_reason = state.event.reason
    for who, amount, reason, lines, _, _ in state.output.promised:
        other_reason = "" if reason == own_reason else state.translate(reason)
        alike.setdefault((amount, other_reason, tuple(map(state.translate, lines))), []).append(who.name)
    outcomes = []
    for (amount, reason, working), names in alike.items():
        outcomes.append(Outcome(tuple(names), XP, amount, reason, working, pending=True))
    return tuple(outcomes)


def finish_step(
    state: State,
    played: dict[Character, bool],
    event_lists: list[list[EventReport]],
    adventure: int | None,
    adventure_name: str,
) -> StepResult:
    """Takes the step's output out of the state, and returns it."""
    output = state.output
    state.output = Output()
    members = state.roster.members
    member_entries = [output.entries[member] for member in members]
    party_entries = output.entries[state.party_accounts]
    attendees = []
    xp_earned = []
    for member, entries in zip(members, member_entries, strict=True):
        has_xp_rows, gained, spent = _xp_in(entries.rows)
        xp_earned.append(gained)
        # Someone who is out of the party is listed only if they were paid all the same.
        if has_xp_rows or member in played:
            level = _level_gained(member, output, state)
            attendees.append(Attendee(member.name, played.get(member, False), gained, spent, level))
    outline = Outline(
        played=list(map(played.get, members)),
        new_levels=[_new_level(member, output) for member in members],
        xp_earned=xp_earned,
        has_rows=[bool(entries.rows) for entries in member_entries],
        party_rows=party_entries.rows,
        history=with_phrases_translated(output.history, state.language),
        adventure=adventure,
        adventure_name=adventure_name,
        problems=output.problems,
        shortfalls=output.shortfalls,
    )
    return StepResult(state.session, member_entries, party_entries, SessionReport(attendees, event_lists), outline)


def _xp_in(rows: list[Row]) -> tuple[bool, int, int]:
    """Returns whether any row is one of XP, the XP that the rows gain, and the XP that they spend."""
    has_xp_rows = False
    gained = 0
    spent = 0
    for row in rows:
        if row.account != XP:
            continue
        has_xp_rows = True
        if row.spent:
            spent -= row.amount
        else:
            gained += row.amount
    return has_xp_rows, gained, spent


def _level_gained(member: Character, output: Output, state: State) -> int | None:
    """Returns a member's level, if it is higher than when the step began."""
    if member not in output.first_levels:
        return None
    level = state.levels.get(member)
    return level if (level or 0) > output.first_levels[member] else None


def _new_level(member: Character, output: Output) -> int | None:
    """Returns the level that a member ended at. One that came and went within the step is no part of their history."""
    last_level = output.last_levels.get(member)
    return None if last_level == output.first_levels.get(member) else last_level
