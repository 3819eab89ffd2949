"""Tries settings in a build that writes nothing, and gives the public text of the notes that it found."""

from functools import cached_property
from typing import NamedTuple

from journal.build import Options, run_stages
from journal.cache.memo import Memo
from journal.cache.parallel import on_all_cores
from journal.campaign.assemble import Campaign
from journal.guessing.entries import Entry, settings_text
from journal.notes.habits.layout import Layout
from journal.notes.habits.story_layout import find_layout
from journal.notes.note import Note, Withheld
from journal.notes.note_names import is_index
from journal.notes.note_text import NoteText
from journal.notes.read_options import ReadOptions
from journal.source.files import Source, Sources
from journal.source.kinds import SETTINGS_FILE
from journal.stages import Stages


class LogText(NamedTuple):
    """Holds a session, with what players may read of it."""

    note: Note
    text: NoteText
    layout: Layout


class _TrialStages(Stages):
    """Runs a build's stages without the work that has no bearing on a guess."""

    def read_files(self, files: list[Source], options: ReadOptions) -> dict[str, list[Note] | Withheld]:
        # This option is only for rendering, so a guess at the language need not have every file read again.
        return super().read_files(files, options._replace(language="en"))

    def find_xp_lines(self, notes: list[Note], xp_name: str) -> dict[str, list[int]]:
        """Returns no lines, since their only use is a warning that advises running `journal init`."""
        return {note.id: [] for note in notes}


class Trial:
    """Builds for the players, without a site, with some guesses added to the settings."""

    def __init__(self, sources: Sources, own_settings: Source | None, entries: list[Entry], memo: Memo) -> None:
        path = own_settings.path if own_settings else SETTINGS_FILE
        data = own_settings.data if own_settings else b""
        if turned_on := [entry for entry in entries if not entry.doubt]:
            data += b"\n" + settings_text(turned_on).encode()
            sources = sources._replace(texts=sources.texts | {path: Source(path, data)})
        self._stages = _TrialStages(memo)
        self.build = run_stages(sources, self._stages, Options(with_site=False))
        self.campaign = self.build.campaign

    def text_of(self, note: Note) -> NoteText:
        return self._stages.text_of(note)

    @cached_property
    def logs(self) -> list[LogText]:
        return self.log_texts(self.campaign.sessions)

    def log_texts(self, sessions: list[Note]) -> list[LogText]:
        texts = [self.text_of(note) for note in sessions]
        layouts = on_all_cores(find_layout, [(text.story,) for text in texts])
        return [LogText(note, text, layout) for note, text, layout in zip(sessions, texts, layouts, strict=True)]


def without_plain_pages(sources: Sources, campaign: Campaign) -> Sources:
    """Leaves out the wiki's pages that can have no bearing on a ledger, so that further trials are quick."""
    kept = {note.path for note in (*campaign.sessions, *campaign.unnumbered_logs, campaign.home) if note}
    plain = {note.path for note in campaign.wiki if not _may_bear_on_ledgers(note)} - kept
    return sources._replace(texts={path: file for path, file in sources.texts.items() if path not in plain})


def _may_bear_on_ledgers(note: Note) -> bool:
    seems_more = note.clues.seems_a_session or note.clues.has_start or note.clues.has_player
    has_more = note.event_keys or note.hints.links or note.hints.session_headings
    return bool(seems_more or has_more or is_index(note.path))
