"""Sums up the steps of a finished replay."""

from collections.abc import Sequence
from itertools import accumulate

from journal.ledger.accounts import XP, Character
from journal.ledger.base_system import state_of
from journal.ledger.named_adventures import with_named_adventures
from journal.ledger.parts.adventures import Adventures, pay_pending
from journal.ledger.parts.counters import Counters, verbs_of
from journal.ledger.parts.items import holdings
from journal.ledger.parts.membership import Membership
from journal.ledger.parts.quests import threads_in
from journal.ledger.parts.treasure import Treasure
from journal.ledger.results import (
    CharacterTotals,
    Details,
    Entries,
    Hoard,
    Holding,
    Ledgers,
    Outline,
    Summary,
    Terms,
)
from journal.ledger.sheets import character_panels, explanations, full_sheet, party_panels
from journal.ledger.system import System
from journal.ledger.translating import in_language, with_phrases_translated
from journal.ledger.working import common_word
from journal.problems import has_errors


def summarise(system: System, opening: Outline, sessions: Sequence[Outline]) -> Ledgers:
    """Returns the ledgers. It ends the open adventure to learn what is pending, so no session can follow."""
    steps = [opening, *sessions]
    problems = [problem for step in steps for problem in step.problems]
    # A system need not be able to sum up a campaign whose events it refused.
    members = [] if has_errors(problems) else system.members
    accounts = {account: system._account_name(account) for member in members for account in member.balances()}
    accounts[XP] = system._account_name(XP)  # It may be that all XP is still pending.
    counters = Counters.of(system).accounts()
    accounts |= counters
    adventures = Adventures.of(system)
    language = state_of(system).language
    coins, headings = _coin_terms(system)
    items = with_phrases_translated(holdings(system.items), language)
    ledgers = Ledgers(
        terms=Terms(
            system.title, system.credit, system.xp_name, system.level_name, system.currency, accounts, coins, headings
        ),
        verbs=list(verbs_of(system)),
        common_verbs=_common_verbs(system),
        characters=[_character(system, member, index, steps, items) for index, member in enumerate(members)],
        players=[_players(system, session) for session in sessions],
        adventure_of=[session.adventure for session in sessions],
        adventures=[adventure.name for adventure in adventures.so_far],
        open_adventure=adventures.index_of(adventures.current),
        hoard=_hoard(system, steps, items),
        party_panels=with_phrases_translated(party_panels(system), language) if members else [],
        rules=with_phrases_translated(explanations(system), language) if members else [],
        party_counters=[row for step in steps for row in step.party_rows if row.account in counters],
        threads=threads_in(fact for step in steps for fact in step.history),
        unnamed=_unnamed(system, members),
        problems=problems,
        shortfalls=[problem for step in steps for problem in step.shortfalls],
    )
    ledgers = with_named_adventures(ledgers, [session.adventure_name for session in sessions])
    if not members:
        return ledgers
    pairs = zip(ledgers.characters, pay_pending(system), strict=True)
    characters = [_with_pending(character, pending) for character, pending in pairs]
    if not any(XP in member.balances() for member in members):  # What was pending is in the balances by now.
        characters = [_without_xp(character, system.xp_name) for character in characters]
    return ledgers._replace(characters=characters)


def _common_verbs(system: System) -> list[str]:
    verbs = verbs_of(system).values()
    own_details = {detail for verb in verbs if not verb.is_common for detail in verb.details}
    return [verb.name for verb in verbs if verb.is_common and verb.name not in own_details]


def _players(system: System, session: Outline) -> tuple[str, ...]:
    return tuple(member.name for member, played in zip(system.members, session.played, strict=True) if played)


def _unnamed(system: System, members: list[Character]) -> list[str]:
    state = state_of(system)
    if not state.always_listed or not state.named:
        return []
    return [member.name for member in members if member not in state.named]


def _character(
    system: System, member: Character, index: int, steps: list[Outline], items: list[Holding]
) -> CharacterTotals:
    """Sums up the member at this index from the opening step and one for each session, with nothing pending yet."""
    played = [step.played[index] for step in steps[1:]]
    new_levels = [step.new_levels[index] for step in steps[1:]]
    died_in = Membership.of(system).fallen.get(member)
    progress = system.progress(member) if died_in is None else None
    own = _own_sessions(index, steps[1:])
    summary = Summary(
        name=member.name,
        npc=member.npc,
        active=member.active,
        sheet=full_sheet(system, member),
        level=system.level(member),
        progress=progress,
        has_xp=XP in member.balances() or progress is not None,  # Someone on their way to a level shows 0 XP.
        played=played.count(True),
        died_in=died_in,
        first_session=own.start,
        session_count=len(own),
    )
    details = Details(
        panels=with_phrases_translated(character_panels(system, member), state_of(system).language),
        pending=[],
        earned=list(accumulate(step.xp_earned[index] for step in steps)),
        levels=[(session, level) for session, level in enumerate(new_levels) if level is not None],
        missed=[session for session, was_there in enumerate(played) if was_there is False],
        items=[item for item in items if item.holder == member.name],
    )
    return CharacterTotals(summary, details, [])


def _own_sessions(index: int, sessions: list[Outline]) -> range:
    own = [
        position
        for position, step in enumerate(sessions)
        if step.played[index] is not None or step.has_rows[index] or step.new_levels[index] is not None
    ]
    return range(own[0], own[-1] + 1) if own else range(0)


def _with_pending(character: CharacterTotals, paid: Entries) -> CharacterTotals:
    """Returns the totals with the XP that ending the adventure paid shown as pending."""
    rows = [row._replace(session=None) for row in paid.rows if row.account == XP]
    sources = [source for row, source in zip(paid.rows, paid.sources, strict=True) if row.account == XP]
    summary = character.summary
    sheet = {XP: 0, "pending": sum(row.amount for row in rows), **summary.sheet}
    return CharacterTotals(
        summary._replace(sheet=sheet, has_xp=summary.has_xp or bool(rows)),
        character.details._replace(pending=rows),
        sources,
    )


def _without_xp(character: CharacterTotals, xp_name: str) -> CharacterTotals:
    """Returns the totals of someone in a campaign that has no XP at all, where "0 XP" would only puzzle."""
    progress = character.summary.progress
    if progress and progress.unit == xp_name and not progress.have:
        progress = None
    return character._replace(summary=character.summary._replace(progress=progress, has_xp=False))


def _coin_terms(system: System) -> tuple[dict[str, str], dict[str, str]]:
    """Returns the name of each coin's account, and the heading of its ledger."""
    purses = Treasure.of(system).purses
    language = state_of(system).language
    names = {account: in_language(common_word(coin), language) for account, coin in purses.accounts().items()}
    return names, {account: in_language(heading, language) for account, heading in purses.headings().items()}


def _hoard(system: System, steps: list[Outline], items: list[Holding]) -> Hoard | None:
    """Returns the party's treasure, or None if the campaign has never had any."""
    coins = Treasure.of(system).accounts()
    purse = [row for step in steps for row in step.party_rows if row.account in coins]
    parted_with = [fact for step in steps for fact in step.history if isinstance(fact, Holding)]
    if purse or items or parted_with or any(coins.keys() & member.balances() for member in system.members):
        return Hoard(purse, items, parted_with)
    return None
