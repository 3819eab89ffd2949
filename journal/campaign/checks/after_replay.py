"""Reports events and attendance that the replay did not get. That takes the system's verbs, and who was counted."""

from collections.abc import Collection, Iterator

from journal.campaign.assemble import Campaign
from journal.campaign.packed_ledger import ReplayResult
from journal.notes.log import Log
from journal.notes.note import Note
from journal.notes.note_names import name_key
from journal.notes.possible_events import MOVE_UNDER_EVENTS, PossibleEvent, PossibleRoster
from journal.notes.secrets.events import REMOVE_THE_MARK, SECRET_DEATH
from journal.problems import Position, Problem, error, warning
from journal.text import keyword, listed

# GMs use these words for keys of their own, such as the day in the game's world.
_ALSO_ORDINARY_KEYS = ("day", "begin", "end", "rule")
# They may use these anywhere: as a log's own keys, or in a note's list of events.
_ORDINARY_ANYWHERE = ("quest", "dies")
# A list under one of these may only say whom the story mentions.
_VAGUE_ROSTER_KEYS = ("characters", "pcs", "player")
_KIND = "keys that look like events"


def uncounted_after_replay(campaign: Campaign, logs: dict[str, Log], ledgers: ReplayResult) -> Iterator[Problem]:
    """Yields a problem for each event or roster that stands where it is not read."""
    sure_verbs = [verb for verb in ledgers.verbs if verb not in _ORDINARY_ANYWHERE or verb not in ledgers.common_verbs]
    if "dies" in ledgers.common_verbs:
        yield from _secret_deaths(campaign.sessions)
    for note in (*campaign.member_notes, *campaign.wiki):
        if "events" in note.event_keys and note.id not in logs and note.id not in campaign.set_aside:
            yield from _events_outside_sessions(note, sure_verbs)
    if not campaign.members:
        return
    verbs = {name_key(verb): verb for verb in (*sure_verbs, "xp")}
    unsure_verbs = {name_key(verb): verb for verb in ledgers.verbs if verb not in sure_verbs}
    names = _names_of_player_characters(campaign)
    for session, players in zip(campaign.sessions, ledgers.players, strict=True):
        log = logs[session.id]
        if log.possible_events:
            yield from _misplaced_events(session.path, log, verbs)
            yield from _perhaps_misplaced(session.path, log, unsure_verbs)
        if log.possible_rosters and session.event_keys:
            counted = {name: names[name] for name in players if name in names}
            for roster in log.possible_rosters:
                yield from _unread_roster(session.path, roster, counted)


def _secret_deaths(sessions: list[Note]) -> Iterator[Problem]:
    for session in sessions:
        for passage in session.passages:
            if passage.kind == SECRET_DEATH:
                at = Position(passage.line, 1)
                yield error(session.path, at, "“dies” cannot be secret, as it shapes what follows", REMOVE_THE_MARK)


def _events_outside_sessions(note: Note, verbs: Collection[str]) -> Iterator[Problem]:
    """Reports game events in a note that is no session. A list of the world's history has none of the verbs."""
    if verb := next((key for key in note.event_keys if key in verbs), None):
        hint = (
            "Move them to a session's log, or give this note type: session and a session: number. "
            "If it holds sessions, or its folder does, name that under sessions: in campaign.yaml."
        )
        at = Position(*note.event_keys[verb])
        problem = error(note.path, at, "this is not a session, so its events would not count", hint)
        yield problem.as_warning() if note.secret else problem


def _misplaced_events(path: str, log: Log, verbs: dict[str, str]) -> Iterator[Problem]:
    reported = {problem.line for problem in log.problems}
    for found in log.possible_events:
        if found.name_key not in verbs or found.at.line in reported:
            continue
        if problem := _misplaced(path, found, verbs[found.name_key]):
            reported.add(found.at.line)
            yield problem


def _perhaps_misplaced(path: str, log: Log, verbs: dict[str, str]) -> Iterator[Problem]:
    """Warns of keys that are as likely the GM's own, and only where they stand as an event might."""
    for found in log.possible_events:
        if found.name_key in verbs and found.place in ("after the events", "in a block"):
            problem = _misplaced(path, found, verbs[found.name_key])
            if problem:
                yield problem.as_warning()


def _misplaced(path: str, found: PossibleEvent, verb: str) -> Problem | None:
    """Describes one misplaced event. Where the key may well be the GM's own, that is only a warning."""
    if verb == "xp" and found.place != "under a key":
        return None
    if verb in _ALSO_ORDINARY_KEYS and found.place != "after the events":
        return None
    if found.place == "in a block":
        hint = "Start the block with ```events, without backslashes. To only show it, start it with ```text."
        return error(path, found.at, "the events in this block would not be counted", hint, is_public=True)
    if found.place == "in the story":
        message = "this looks like an event, but it is outside a block of events, so it is not counted"
        hint = "To count it, put a line of ```events above the list and a line of ``` below it."
        return warning(path, found.at, message, hint, "lines that look like events", is_public=True)
    message = f"“{verb}” is outside the list of events, so it is not counted"
    problem = warning(path, found.at, message, MOVE_UNDER_EVENTS, _KIND, is_public=True)
    if found.place == "after the events" or verb in ("award", "split"):
        return problem.as_error()
    return problem


def _unread_roster(path: str, roster: PossibleRoster, counted: dict[str, set[str]]) -> Iterator[Problem]:
    """Reports a key which says that someone missed the game, when they were counted as playing."""
    named = [member for member, names in counted.items() if not names.isdisjoint(roster.name_keys)]
    missing = named if roster.meaning == "absent" else [member for member in counted if member not in named]
    if named and missing:
        message = f"“{roster.key.text}” is not read, so {listed(missing)} would be counted as playing"
        hint = f"If it says who played, add absent: [{', '.join(missing)}]. If everyone played, add party: all."
        at = Position(roster.key.line, roster.key.column)
        problem = warning(path, at, message, hint, "keys that look like attendance", is_public=True)
        yield problem if keyword(roster.key.text) in _VAGUE_ROSTER_KEYS else problem.as_error()


def _names_of_player_characters(campaign: Campaign) -> dict[str, set[str]]:
    """Returns the `name_key` of each name that each goes by, with their first name and their player's."""
    names = {}
    for member in campaign.members:
        note = campaign.library.notes[member.path] if member.path else None
        if member.npc or (note and note.clues.is_npc):
            continue
        known = (member.name, member.name.split()[0], note.player if note else "", *member.names)
        names[member.name] = {name_key(name) for name in known if name}
    return names
