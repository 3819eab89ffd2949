"""Guesses the `sessions` setting, and the key that numbers logs which would otherwise be left out."""

import re
from collections.abc import Iterator

from journal.campaign.assemble import Campaign
from journal.campaign.roles import Places
from journal.campaign.sessions.order import label
from journal.campaign.sessions.runs import Run, entry_of
from journal.guessing.entries import Entry, quoted, quoted_list
from journal.guessing.trial import Trial
from journal.guessing.words import phrases, words_of
from journal.notes.dates import find_date
from journal.notes.note import Note
from journal.notes.numbering import SESSION_WORD, find_number
from journal.source.files import folder_of, name_of
from journal.text import counted, keyword
from journal.yaml.values import text_of

_MOST_OFFERED = 3
_DATED_NAME = re.compile(r"(?P<year>\d{4})-\d\d-[\d?]{2}(?P<words>[^\d/]*)[^/]*$")


def session_entries(campaign: Campaign, language: str) -> Iterator[Entry]:
    if len(campaign.runs) > 1:
        yield from _choices_among_runs(campaign)
    elif not campaign.sessions:
        yield from _possible_places(campaign, language)
    elif campaign.roles.is_guess and (name := campaign.runs[0].name):
        evidence = f"{counted(len(campaign.sessions), 'log')}, in a folder that often holds them."
        yield Entry("", f"sessions: {quoted(name)}", evidence, campaign.sessions[0].path)


def number_key_entries(trial: Trial) -> Iterator[Entry]:
    """Yields a key such as `session_number`, if logs that have no other number are not sessions without it."""
    spellings: dict[str, str] = {}
    left_out: dict[str, list[Note]] = {}
    for note in trial.campaign.unnumbered_logs:
        if key := _number_key(trial, note):
            typed = spellings.setdefault(keyword(key), key)
            left_out.setdefault(typed, []).append(note)
    for key, notes in left_out.items():
        evidence = f"It is the only number of {counted(len(notes), 'log')}, such as {notes[0].path}."
        doubt = ""
        if any(_value_of(trial, log, key) not in ("", label(log)) for log in trial.campaign.sessions):
            doubt = "It would also give other sessions new numbers. If those are right, turn this on."
        yield Entry("keys", f"{quoted(key)}: session", evidence, doubt=doubt, meaning="session")


def _number_key(trial: Trial, note: Note) -> str:
    """Returns the key that a note's hint of a number comes from, or nothing if that is not certain."""
    if not note.hints.keyed_number or note.clues.has_session_key:
        return ""
    keys = [
        key.text
        for key, value in trial.text_of(note).fields.pairs
        if re.match(SESSION_WORD, key.text, re.IGNORECASE) and find_number(text_of(value)) == note.hints.keyed_number
    ]
    return keys[0] if len(keys) == 1 else ""


def _value_of(trial: Trial, log: Note, wanted: str) -> str:
    return next(
        (text_of(value) for key, value in trial.text_of(log).fields.pairs if keyword(key.text) == keyword(wanted)), ""
    )


def _choices_among_runs(campaign: Campaign) -> Iterator[Entry]:
    names = list(dict.fromkeys(run.name for run in campaign.runs))
    if len(names) == len(campaign.runs):
        evidence = f"Session numbers start again, so there are {len(names)} runs."
        doubt = "If they are one campaign, turn this on, with the runs in their order."
        yield Entry("", f"sessions: {quoted_list(names)}", evidence, doubt=doubt)
    for run in campaign.runs:
        if patterns := _patterns_of_only(run, campaign):
            evidence = f"{counted(len(run.logs), 'log')}."
            doubt = "If this is the one campaign that you want, turn this on, and no other."
            yield Entry("", f"sessions: {quoted_list(patterns)}", evidence, run.logs[0].path, doubt)


def _patterns_of_only(run: Run, campaign: Campaign) -> list[str]:
    """Returns entries that cover this run and no other: its own name, or else its dated files year by year."""
    own = {log.id for log in run.logs}
    by_year = sorted({_DATED_NAME.sub(r"\g<year>-??-??\g<words>*", log.path) for log in run.logs})
    for patterns in ([run.name], by_year):
        places = Places(patterns)
        if {log.id for log in campaign.sessions if entry_of(log, places)} == own:
            return patterns
    return []


def _possible_places(campaign: Campaign, language: str) -> Iterator[Entry]:
    """Yields the folders whose notes are numbered or dated, and the notes that have many sessions' headings."""
    by_folder: dict[str, list[Note]] = {}
    for note in campaign.wiki:
        by_folder.setdefault(folder_of(note.path), []).append(note)
    places = {}
    for folder, notes in by_folder.items():
        logs = [note for note in notes if note.number or note.date]
        if len(logs) > 1 and len(logs) * 2 > len(notes):
            place = folder or "/*.md"
            places[place] = logs
    likely = [place for place, logs in places.items() if _are_named_as_logs(place, logs, language)]
    for place in sorted(places, key=lambda place: (place not in likely, -len(places[place])))[:_MOST_OFFERED]:
        doubt = "" if likely == [place] else "If these are your sessions, turn this on."
        evidence = f"{counted(len(places[place]), 'note')} with a number or a date."
        yield Entry("", f"sessions: {quoted(place)}", evidence, places[place][0].path, doubt)
    for note in [note for note in campaign.wiki if note.hints.session_headings > 1][:_MOST_OFFERED]:
        evidence = f"This note has {note.hints.session_headings} headings that name a session."
        yield Entry("", f"sessions: {quoted(note.path)}", evidence, doubt="If it is your log, turn this on.")


def _are_named_as_logs(place: str, logs: list[Note], language: str) -> bool:
    words = phrases(language, "logs")
    if words.are_in(words_of(place)):
        return True
    return all(words.are_in(words_of(name_of(log.path))) or find_date(log.path) for log in logs)
