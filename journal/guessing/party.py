"""Guesses who is in the party, where no folder of the usual name says so."""

from collections import Counter
from collections.abc import Iterator

from journal.campaign.assemble import Campaign
from journal.guessing.columns import XpTable, character_column
from journal.guessing.entries import Entry, quoted, quoted_list
from journal.guessing.rosters import Roster
from journal.guessing.trial import Trial
from journal.guessing.words import Phrases, own_list, phrases, words_of
from journal.notes.habits.values import is_everyone, is_nothing
from journal.notes.habits.vocabulary import Vocabulary
from journal.notes.note import Note
from journal.notes.note_names import is_index
from journal.source.files import folder_of, name_of
from journal.text import counted, fold
from journal.yaml.values import text_of

_LARGEST_PARTY = 10  # A folder with more notes than this holds others too, unless each names a player.
_MOST_WORDS_IN_A_NAME = 4


def member_names(campaign: Campaign) -> Phrases:
    """Returns all that the members answer to, with their first names and their players' names."""
    names = [name for member in campaign.members for name in (member.name, member.name.split()[0], *member.names)]
    return Phrases([*names, *(note.player for note in campaign.member_notes)])


def party_entries(trial: Trial, rosters: list[Roster], tables: list[XpTable], words: Vocabulary) -> Iterator[Entry]:
    """Yields the best guess at the party: notes that name a player, names in the logs, or a likely folder."""
    notes = [note for note in trial.campaign.wiki if not note.type and not is_index(note.path)]
    if played := [note for note in notes if _names_a_player(trial, note, words.language)]:
        yield _from_notes(played, notes)
    elif named := _from_tables(tables, words) or _from_rosters(rosters):
        yield named
    elif in_folder := _from_folder(notes, words.language):
        yield in_folder


def one_ledger(language: str) -> Entry:
    [name] = own_list(language, "the-party")
    evidence = "The characters' names were not found, so one ledger stands for them all. List them here instead."
    return Entry("", f"party: {quoted_list([name])}", evidence)


def _names_a_player(trial: Trial, note: Note, language: str) -> bool:
    for key, value in trial.text_of(note).fields.pairs:
        if phrases(language, "player").cover(words_of(key.text)):
            return fold(text_of(value)) not in ("", "false", "no", "none", "npc", "gm", "dm")
    return False


def _from_notes(played: list[Note], notes: list[Note]) -> Entry:
    folders = sorted({folder_of(note.path) for note in played})
    evidence = f"{counted(len(played), 'note')} with the name of a player."
    if all(folders) and played == [note for note in notes if folder_of(note.path) in folders]:
        return Entry("", f"party-notes: {quoted_list(folders)}", evidence, played[0].path)
    return Entry("", f"party: {quoted_list(note.title for note in played)}", evidence, played[0].path)


def _from_tables(tables: list[XpTable], words: Vocabulary) -> Entry | None:
    names = []
    for table in tables:
        column = character_column(table, Phrases([]), words.language)
        names += [] if column is None else [row.cell(column) for row in table.rows]
    names = [name for name in names if not is_nothing(name, words) and not is_everyone(name, words)]
    return _from_names(names, "tables of XP")


def _from_rosters(rosters: list[Roster]) -> Entry | None:
    present = [roster for roster in rosters if roster.meaning == "party" and len(roster.uses) > 1]
    present = [roster for roster in present if not roster.may_be_mentions]
    if not present:
        return None
    return _from_names([name for names in present[0].names for name in names], "lists of who played")


def _from_names(names: list[str], source: str) -> Entry | None:
    uses = Counter(map(fold, names))
    spellings = {fold(name): name for name in reversed(names)}
    distinct = [spellings[name] for name in uses]
    plain = [name for name in distinct if len(name.split()) <= _MOST_WORDS_IN_A_NAME and set("(),:").isdisjoint(name)]
    if len(plain) * 2 <= len(distinct):
        return None
    doubt = ""
    if plain != distinct or sum(count == 1 for count in uses.values()) * 2 > max(len(uses), _LARGEST_PARTY):
        doubt = "Some of these may be one character, or no character. Correct the list, and turn it on."
    evidence = f"These names stand {counted(len(names), 'time')} in the logs' {source}."
    return Entry("", f"party: {quoted_list(plain)}", evidence, doubt=doubt)


def _from_folder(notes: list[Note], language: str) -> Entry | None:
    """Returns a small folder that is named after characters. It is certain only beside a folder of NPCs."""
    sizes = Counter(folder_of(note.path) for note in notes)
    last_names = {folder: words_of(name_of(folder)) for folder in sizes}
    has_npcs = any(phrases(language, "npcs").are_in(words_of(folder)) for folder in sizes)
    for folder, size in sizes.items():
        if phrases(language, "party-folders").cover(last_names[folder]) and 1 < size <= _LARGEST_PARTY:
            doubt = "" if has_npcs else "If these are the party, and nobody else, turn this on."
            beside = ", beside a folder of NPCs" if has_npcs else ""
            return Entry("", f"party-notes: {quoted(folder)}", f"{counted(size, 'note')}{beside}.", doubt=doubt)
    return None
