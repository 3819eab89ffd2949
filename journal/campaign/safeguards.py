"""Stops a build when what kept notes from players in the last one has gone without a word from the GM."""

from typing import NamedTuple

from journal.campaign.library import Library
from journal.campaign.settings import Settings
from journal.problems import TOP, Problem, error
from journal.source.files import Sources
from journal.source.kinds import SETTINGS_FILE


class Safeguards(NamedTuple):
    """Records what a build relied on. It is stored between builds, so it holds no name and no text."""

    has_settings: bool = False
    settings_withhold: bool = False  # The settings keep something from players.
    opted_in_by_marks: bool = False  # Only marks, and no `notes:` setting, keep unmarked notes from players.

    def between_runs(self) -> "Safeguards":
        """Returns what a later run should hold on to. Settings that withhold nothing may be deleted meanwhile."""
        return self._replace(has_settings=self.settings_withhold)


def safeguards_of(sources: Sources, settings: Settings, library: Library) -> Safeguards:
    withholds = bool(settings.secret or settings.secret_words) or settings.notes == "marked"
    return Safeguards(settings.path in sources.texts, withholds, bool(library.opted_in_by))


def lost_safeguards(before: Safeguards, now: Safeguards, settings: Settings) -> list[Problem]:
    """Returns an error for each safeguard that the last good build had and this one lacks."""
    if before.has_settings and not now.has_settings:
        message = "this file is gone, and without it whatever it withheld would be shown"
        hint = f"Put it back. To do without settings, leave an empty file called {SETTINGS_FILE}."
        return [error(SETTINGS_FILE, TOP, message, hint)]
    if before.opted_in_by_marks and not now.opted_in_by_marks and not settings.notes:
        message = "no note is marked publish: true any more, so every unmarked note would now be shown"
        hint = f"Choose in {SETTINGS_FILE}: notes: marked keeps unmarked notes hidden, and notes: all shows them."
        return [error(settings.path, TOP, message, hint)]
    return []
