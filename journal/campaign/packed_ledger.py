"""Packs a replay's input and result for the cache. They are in pieces, so that a page opens only what it shows."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from journal.cache.memo import Packed
from journal.campaign.assemble import Campaign
from journal.campaign.packed_tuples import PackedReport, PackedTable
from journal.campaign.party import Member
from journal.campaign.settings import Settings
from journal.campaign.system_choice import systems_with_verb
from journal.campaign.treasure_runs import history_runs, item_runs
from journal.ledger.accounts import Row
from journal.ledger.inputs import MemberStart, SessionLog, Setup
from journal.ledger.panels import Panel
from journal.ledger.results import (
    CharacterLedger,
    Details,
    Hoard,
    Holding,
    Ledgers,
    Outline,
    SessionReport,
    StepResult,
    Summary,
    Terms,
    Thread,
)
from journal.notes.note import Record
from journal.notes.record import BY_HABIT
from journal.problems import Problem
from journal.yaml.keys import COMING_OR_GOING
from journal.yaml.values import Value

# A character's rows are kept in volumes of this many sessions, so that a page opens only its own.
SESSIONS_PER_VOLUME = 25

# A note's event keys do not say which verbs the `read` setting found, so any of those events may be a join.
_SIGNS_OF_MOVES = frozenset((*COMING_OR_GOING, BY_HABIT))

PackedOutlines = Packed[list[Outline]]


class PackedLog(NamedTuple):
    path: str
    record: Packed[Record]
    may_have_moves: bool  # If this is false, nobody joins or leaves the party in it.


class ReplayInput(NamedTuple):
    """Holds the whole input of a replay, with each note's record still packed."""

    settings_path: str
    rules: Value | None
    members: list[tuple[Member, Packed[Record] | None]]
    logs: list[PackedLog]
    incomplete: bool  # A session or a member could not be read.
    language: str


class PackedRows(NamedTuple):
    """Holds one member's rows, from some sessions of one volume."""

    rows: Packed[list[Row]]
    sources: Packed[list[str]]
    earliest_linked: int  # This is the earliest session that one of the rows names.


class PackedSteps(NamedTuple):
    """Holds what a run of sessions gave."""

    rows: list[dict[int, PackedRows]]  # Each member has a dictionary, whose keys are the volumes' numbers.
    reports: list[Packed[SessionReport]]
    outline: PackedOutlines


class PackedCharacter(NamedTuple):
    summary: Summary
    details: Packed[Details]
    pending_sources: list[str]
    volumes: dict[int, list[PackedRows]]  # These are by number, and those without rows are left out.

    def rows_in(self, volumes: Iterable[int]) -> list[Packed[list[Row]]]:
        return [piece.rows for number in volumes for piece in self.volumes[number]]

    def open(self) -> CharacterLedger:
        pieces = [piece for volume in self.volumes.values() for piece in volume]
        rows = [row for piece in pieces for row in piece.rows.open()]
        sources = [source for piece in pieces for source in piece.sources.open()]
        return CharacterLedger(self.summary, self.details.open(), rows, sources + self.pending_sources)


class HistoryPage(NamedTuple):
    first: int  # These two are positions of sessions.
    last: int
    lines: Packed[list[Row | Holding]]  # These are the purse's rows, and the items parted with.


class TreasurePages(NamedTuple):
    items: list[Packed[list[Holding]]]  # The newest are first.
    history: list[HistoryPage]  # The oldest is first.


class ReplayResult(NamedTuple):
    """Has the fields of `Ledgers`, with the bulky ones packed."""

    terms: Terms
    verbs: list[str]
    common_verbs: list[str]
    characters: list[PackedCharacter]
    reports: list[Packed[SessionReport]]
    players: list[tuple[str, ...]]
    adventure_of: list[int | None]
    adventures: list[str]
    open_adventure: int | None
    has_treasure: bool
    treasure_pages: TreasurePages
    party_panels: Packed[list[Panel]]
    party_counters: Packed[list[Row]]
    threads: list[Thread]
    rules: Packed[list[str | Panel]]
    unnamed: list[str]
    problems: list[Problem]
    shortfalls: list[Problem]


def replay_input(campaign: Campaign, records: dict[str, Packed[Record]], incomplete: bool) -> ReplayInput:
    members = [(member, records.get(member.path)) for member in campaign.members + campaign.unreadable_members]
    logs = [
        PackedLog(session.path, records[session.id], not _SIGNS_OF_MOVES.isdisjoint(session.event_keys))
        for session in campaign.sessions
    ]
    return input_before_any_note(campaign.settings)._replace(members=members, logs=logs, incomplete=incomplete)


def input_before_any_note(settings: Settings) -> ReplayInput:
    """Returns the input of a replay that has the campaign's settings, and no members or sessions."""
    return ReplayInput(settings.path, settings.rules, [], [], False, settings.language)


def open_setup(given: ReplayInput) -> Setup:
    members = []
    for member, packed in given.members:
        keys = packed.open().keys if packed else {}
        members.append(MemberStart(member.name, member.names, member.path, keys, member.npc))
    return Setup(given.settings_path, given.rules, members, given.incomplete, given.language, systems_with_verb)


def open_logs(logs: Iterable[PackedLog]) -> Iterator[SessionLog]:
    for log in logs:
        record = log.record.open()
        yield SessionLog(log.path, record.keys, record.event_lists, record.story_events)


def with_records_changed(given: ReplayInput, changes: Mapping[str, Callable[[Record], Record]]) -> ReplayInput:
    """Returns the input with each change made to the records of the file at its path. A change may add no event."""

    def changed(path: str, packed: Packed[Record]) -> Packed[Record]:
        return Packed(changes[path](packed.open())) if path in changes else packed

    return given._replace(
        members=[(member, changed(member.path, record) if record else None) for member, record in given.members],
        logs=[log._replace(record=changed(log.path, log.record)) for log in given.logs],
    )


def pack_ledgers(ledgers: Ledgers) -> ReplayResult:
    """Packs the sum of a replay. It has no rows or reports until `with_rows` adds them."""
    return ReplayResult(
        terms=ledgers.terms,
        verbs=ledgers.verbs,
        common_verbs=ledgers.common_verbs,
        characters=[
            PackedCharacter(summary, Packed(details), sources, {}) for summary, details, sources in ledgers.characters
        ],
        reports=[],
        players=ledgers.players,
        adventure_of=ledgers.adventure_of,
        adventures=ledgers.adventures,
        open_adventure=ledgers.open_adventure,
        has_treasure=ledgers.hoard is not None,
        treasure_pages=_pack_treasure(ledgers.hoard),
        party_panels=Packed(ledgers.party_panels),
        party_counters=Packed(ledgers.party_counters),
        threads=ledgers.threads,
        rules=Packed(ledgers.rules),
        unnamed=ledgers.unnamed,
        problems=ledgers.problems,
        shortfalls=ledgers.shortfalls,
    )


def _pack_treasure(hoard: Hoard | None) -> TreasurePages:
    if not hoard:
        return TreasurePages([], [])
    history = [HistoryPage(run[0].session or 0, run[-1].session or 0, Packed(run)) for run in history_runs(hoard)]
    return TreasurePages([Packed(run) for run in item_runs(hoard)], history)


def pack_steps(steps: Iterable[StepResult], member_count: int) -> PackedSteps:
    """Packs steps as they are played, so that only one volume's rows are held at a time."""
    volumes: list[dict[int, PackedRows]] = [{} for _ in range(member_count)]
    reports: list[Packed[SessionReport]] = []
    outlines = []
    for number, steps_in_volume in groupby(steps, lambda step: (step.session or 0) // SESSIONS_PER_VOLUME):
        rows: list[list[Row]] = [[] for _ in range(member_count)]
        sources: list[list[str]] = [[] for _ in range(member_count)]
        for step in steps_in_volume:
            reports.append(PackedReport(step.report))
            outlines.append(step.outline)
            for index, entries in enumerate(step.member_entries):
                rows[index] += entries.rows
                sources[index] += entries.sources
        for index in range(member_count):
            if rows[index]:
                volumes[index][number] = _pack_rows(rows[index], sources[index])
    return PackedSteps(volumes, reports, Packed(outlines))


def _pack_rows(rows: list[Row], sources: list[str]) -> PackedRows:
    earliest = min([row.earned_in[0] if row.earned_in else row.session or 0 for row in rows])
    return PackedRows(PackedTable(rows), Packed(sources), earliest)


def with_rows(result: ReplayResult, played: list[PackedSteps]) -> ReplayResult:
    """Adds the rows and reports of the opening step and of each run after it."""
    opening, *runs = played
    characters = []
    for index, character in enumerate(result.characters):
        volumes: dict[int, list[PackedRows]] = {}
        # An opening balance belongs with their first session.
        first = character.summary.sessions.start
        for piece in opening.rows[index].values():
            volumes[first // SESSIONS_PER_VOLUME] = [piece._replace(earliest_linked=first)]
        for run in runs:
            for number, piece in run.rows[index].items():
                volumes.setdefault(number, []).append(piece)
        characters.append(character._replace(volumes=volumes))
    return result._replace(characters=characters, reports=[report for run in runs for report in run.reports])
