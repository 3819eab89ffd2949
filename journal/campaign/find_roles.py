"""Works out where a campaign keeps its sessions and its party.

Each way of finding them is tried only if the surer ones find none, so a new note cannot take the place of what counts.
Only public notes decide, or adding a secret one could change the site.
"""

from journal.campaign.roles import Roles, Sign, in_usual_session_folder, is_pattern, is_usual_session_folder
from journal.campaign.settings import Settings
from journal.notes.note import UNREADABLE, Note, Withheld
from journal.notes.note_names import speaks_for_its_folder
from journal.source.files import folder_of


def find_roles(settings: Settings, notes: dict[str, Note], withheld: dict[str, Withheld]) -> Roles:
    """Returns the roles of the notes in a library in which no note is split yet."""
    public = [note for note in notes.values() if not note.secret]
    unreadable = {path: note for path, note in withheld.items() if note.reason == UNREADABLE}
    roles = Roles(settings.sessions, settings.party_notes)
    types = {note.path: note.type for note in public} | {path: note.type for path, note in unreadable.items()}
    has_members = any(roles.is_member(path, declared) for path, declared in types.items())
    if not has_members and not settings.party and not settings.party_notes:
        roles.allow_translated_party_folders()
    _SessionFinder(roles, public, unreadable).find()
    return roles


class _SessionFinder:
    """Sets the attributes of `roles` that are about sessions."""

    def __init__(self, roles: Roles, public: list[Note], unreadable: dict[str, Withheld]) -> None:
        self._roles = roles
        self._public = public
        self._unreadable = unreadable

    def find(self) -> None:
        roles = self._roles
        roles.notes_of_many = [note.path for note in self._public if self._is_listed_as_many(note)]
        roles.only_listed = bool(roles.notes_of_many) or self._setting_chooses()
        if roles.only_listed:
            return
        if any(map(roles.in_session_folder, (*(note.path for note in self._public), *self._unreadable))):
            if self._try():
                return
        elif self._try_names_beside_translated_folders():
            return
        if self._try(Sign.TRANSLATED_FOLDER) or self._try(Sign.NAME) or self._try(Sign.TRANSLATED_NAME):
            return
        if self._try_contents() or self._try_guess(Sign.LIKELY_FOLDER) or self._try_guess(Sign.POST):
            return
        # No log shows the GM's habit yet, so the first may be named in any of these ways, even if it is still secret.
        roles.signs = (Sign.TRANSLATED_FOLDER, Sign.NAME, Sign.TRANSLATED_NAME)
        roles.found_no_session = True

    def _is_listed_as_many(self, note: Note) -> bool:
        listed, headings = self._roles.listed, note.hints.session_headings
        if listed.naming(note.path) or is_pattern(listed.entry_of(note.path)):
            is_one_log = headings == 1 and note.hints.titled_number and (note.number or note.date)
            return headings > 0 and not is_one_log
        is_unnumbered = not note.number and not note.date and not speaks_for_its_folder(note.path)
        return headings > 1 and is_unnumbered and bool(listed.entry_of(note.path)) and not self._has_logs_beside(note)

    def _has_logs_beside(self, note: Note) -> bool:
        return any(
            other.number or other.date for other in self._public if folder_of(other.path) == folder_of(note.path)
        )

    def _setting_chooses(self) -> bool:
        """Tells whether `sessions` picks files, or a part of what the usual folders would give anyway."""
        listed = self._roles.listed
        if any(map(is_pattern, listed.entries)):
            return True
        entries = {listed.entry_of(note.path) for note in self._public if in_usual_session_folder(note.path)}
        return any(entry and not is_usual_session_folder(entry) for entry in entries)

    def _logs(self, *signs: Sign) -> list[Note]:
        """Puts these signs in force, and returns the sessions that result."""
        self._roles.signs = signs
        meant = [note for note in self._public if self._roles.is_meant_as_session(note)]
        return [note for note in meant if _has_a_place_in_order(note)]

    def _try(self, *signs: Sign) -> bool:
        if self._logs(*signs):
            return True
        broken = self._unreadable.items()
        return any(note.numbered and self._roles.meant_as_session(path, note.type) for path, note in broken)

    def _try_names_beside_translated_folders(self) -> bool:
        """Lets names count beside a folder such as `Sesiones`, if leaving those notes out would move a total."""
        named = self._logs(Sign.NAME)
        typed = self._logs()
        in_folders = {note.path for note in self._logs(Sign.TRANSLATED_FOLDER)}
        if len(in_folders) == len(typed):
            return self._try(Sign.NAME)
        if any(note.event_keys and note.path not in in_folders for note in named):
            return self._try(Sign.TRANSLATED_FOLDER, Sign.NAME)
        return False

    def _try_contents(self) -> bool:
        """Takes whichever gives the most sessions: keys, titles, or the headings of a single note."""
        by_key, by_title = self._logs(Sign.KEY), self._logs(Sign.TITLE)
        keyed = len({note.hints.keyed_number.order for note in by_key if note.hints.keyed_number})
        titled = len({note.hints.titled_number.order for note in by_title if note.hints.titled_number})
        note = self._only_note_of_many()
        if note and note.hints.session_headings > max(keyed, titled):
            self._roles.signs = ()
            self._roles.notes_of_many = [note.path]
            return True
        sign, logs = (Sign.KEY, by_key) if keyed >= titled else (Sign.TITLE, by_title)
        if not logs or (sign is Sign.TITLE and any(map(_has_xp_of_its_own, logs))):
            return False
        # In Journal/, a log that lacks the key or the title of the others is still a log.
        is_part_of_more = {log.id for log in logs} < {log.id for log in self._logs(Sign.LIKELY_FOLDER)}
        return (is_part_of_more and self._try_guess(Sign.LIKELY_FOLDER)) or self._take(sign)

    def _only_note_of_many(self) -> Note | None:
        notes = [note for note in self._public if note.hints.session_headings]
        notes = [note for note in notes if note.type != "npc" and not self._roles.is_member(note.path, note.type)]
        with_several = [note for note in notes if note.hints.session_headings > 1]
        candidates = with_several or notes
        return candidates[0] if len(candidates) == 1 else None

    def _try_guess(self, sign: Sign) -> bool:
        """Takes a folder that may hold sessions, if its notes are dated or counted from the start."""
        logs = self._logs(sign)
        starts = any(note.number.order[0] <= 1 for note in logs if note.number)
        is_dated = all(note.date or note.hints.played_on or note.hints.other_date for note in logs)
        return len(logs) > 1 and (starts or is_dated) and not any(map(_has_xp_of_its_own, logs)) and self._take(sign)

    def _take(self, sign: Sign) -> bool:
        self._roles.folders_with_logs = {folder_of(note.path) for note in self._logs(sign)}
        return True


def _has_a_place_in_order(note: Note) -> bool:
    hints = note.hints
    if speaks_for_its_folder(note.path) and not note.number and not note.type and not hints.keyed_number:
        return len(hints.links) > 1 and not hints.session_headings
    return any((note.number, note.date, hints.keyed_number, hints.titled_number, hints.played_on, hints.other_date))


def _has_xp_of_its_own(note: Note) -> bool:
    """Tells whether a note has an `xp` that may be no award, which a guess must not count."""
    return "xp" in note.event_keys and not note.clues.seems_a_session
