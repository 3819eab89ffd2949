"""Guesses a folder's settings in steps, since each step needs what the one before it found."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from journal.cache.memo import Memo
from journal.guessing import basics
from journal.guessing.columns import xp_tables
from journal.guessing.entries import Entry, quoted
from journal.guessing.facts import adventure_entries, date_entries, number_entries
from journal.guessing.loot import loot_entries
from journal.guessing.mentions import XpName, xp_name
from journal.guessing.party import member_names, one_ledger, party_entries
from journal.guessing.proving import prove
from journal.guessing.rosters import find_rosters, labelled_values, roster_entries
from journal.guessing.sessions import number_key_entries, session_entries
from journal.guessing.trial import Trial, without_plain_pages
from journal.guessing.withheld_labels import not_secret_entries
from journal.guessing.xp import xp_entries
from journal.notes.habits.vocabulary import Vocabulary
from journal.source.files import Source, Sources
from journal.text import upper_first


class Guesses(NamedTuple):
    entries: list[Entry]
    trial: Trial  # This is the build that the entries give.


class Guesser:
    """Works out what to add to a folder's own settings, which may be none."""

    def __init__(self, sources: Sources, root: Path, own_settings: Source | None) -> None:
        self._sources = sources
        self._root = root
        self._own_settings = own_settings
        self._memo = Memo()
        self._entries: list[Entry] = []
        self.as_it_is = self._trial = self._attempt([])

    def guess(self) -> Guesses:
        settings = self.as_it_is.campaign.settings
        language, language_entry = basics.language(self._trial)
        if "language" in settings.places:
            language = settings.language
        about_the_site = [basics.title(self._trial, self._root), language_entry, *basics.marks(self._trial)]
        places = [*session_entries(self._trial.campaign, language), *basics.home(self._trial, language)]
        self._add([*about_the_site, *places])
        shown = list(basics.shown_keys(self._trial))
        self._add_number_keys()
        self._add_habits(language)
        self._add_number_keys()  # Logs may have been left out only now that others have events.
        self._add([*not_secret_entries(self._entries, self._sources), *shown])
        return Guesses(self._entries, self._trial)

    def _add_number_keys(self) -> None:
        known = {entry.text for entry in self._entries}
        self._add([entry for entry in number_key_entries(self._trial) if entry.text not in known])

    def _add_habits(self, language: str) -> None:
        logs, ledgers = self._trial.logs, self._trial.build.ledgers
        name = xp_name(logs, language, ledgers.terms.xp if ledgers else "XP")
        words = Vocabulary(xp_name=name.unusual or "XP", language=language)
        labelled = labelled_values(logs)
        rosters = find_rosters(labelled, words)
        if not self._trial.campaign.members:
            self._add(list(party_entries(self._trial, rosters, xp_tables(logs, name, words), words)))

        campaign = self._trial.campaign
        if not self._own_settings:
            self._sources = without_plain_pages(self._sources, campaign)
        about_xp = xp_entries(logs, name, member_names(campaign), len(campaign.members), words)
        facts = [
            *roster_entries(rosters, len(logs), bool(campaign.members)),
            *date_entries(labelled, logs, language),
            *number_entries(labelled, logs, language),
            *adventure_entries(labelled, language),
        ]
        # In a system of the GM's choosing, loot may earn XP, which the logs' own awards would include.
        if campaign.members and not self._own_settings:
            facts += loot_entries(labelled, logs, words)
        self._add([*self._needed_to_pay(about_xp, name, language), *facts, *about_xp])

    def _needed_to_pay(self, about_xp: list[Entry], name: XpName, language: str) -> Iterator[Entry]:
        """Yields the settings without which the XP that was found would be misnamed, or go to nobody."""
        paid = [entry for entry in about_xp if entry.counts_xp]
        if about_xp and name.unusual:
            yield Entry("", f"rules: {{xp-name: {quoted(upper_first(name.unusual))}}}", "The logs' word for XP.")
        has_party = self._trial.campaign.members or any(entry.setting == "party" for entry in self._entries)
        if paid and not has_party and all(entry.meaning == "award" and not entry.is_by_character for entry in paid):
            yield one_ledger(language)

    def _add(self, entries: list[Entry]) -> None:
        """Adds the entries that the folder's own settings lack, once a build has shown that they do no harm."""
        new = [entry for entry in entries if self._is_new(entry)]
        if "read" in self.as_it_is.campaign.settings.places:
            doubt = "It was not tried with your own entries, so check that nothing counts twice."
            new = [entry._replace(doubt=entry.doubt or doubt) if entry.section else entry for entry in new]
        if any(not entry.doubt for entry in new):
            new, self._trial = prove(new, self._trial, lambda tried: self._attempt([*self._entries, *tried]))
        self._entries += new

    def _is_new(self, entry: Entry) -> bool:
        if self._own_settings is None:
            return True
        if not entry.section and entry.setting in self.as_it_is.campaign.settings.places:
            return False
        return entry.text not in self._own_settings.text() and not entry.places & self._lines_read

    @cached_property
    def _lines_read(self) -> set[tuple[str, int]]:
        """Returns the lines that the folder's own `read` setting deals with already."""
        if "read" not in self.as_it_is.campaign.settings.places:
            return set()
        known = set()
        for log in self.as_it_is.logs:
            findings = log.text.findings
            lines = {event.line for event in findings.events} | {value.line for _, value in findings.facts}
            if findings.events or findings.unread:
                lines |= {line.number for line in log.layout.lines} - {place.line for place in findings.unread}
            known |= {(log.note.path, line) for line in lines}
        return known

    def _attempt(self, entries: list[Entry]) -> Trial:
        return Trial(self._sources, self._own_settings, entries, self._memo)
