"""Checks a campaign's files as wholes, and the settings that name files."""

from collections.abc import Iterator

from journal.campaign.assemble import Campaign
from journal.campaign.checks.copies import copy_problems
from journal.campaign.checks.unread_files import unread_problems
from journal.campaign.library import Library
from journal.campaign.roles import Places, Roles, is_pattern, is_template
from journal.campaign.secret_files import CONFLICT_COPY
from journal.campaign.settings import Settings
from journal.notes.secrets.secret_paths import PathPatterns
from journal.problems import TOP, Problem, error, warning
from journal.source.files import Sources, folders_above, name_of
from journal.text import closest


def check_files(sources: Sources, campaign: Campaign) -> list[Problem]:
    """Returns every problem that is about a whole file or folder."""
    settings, library, roles = campaign.settings, campaign.library, campaign.roles
    return [
        *library.tools.problems,
        *_unused_patterns(sources, settings, library),
        *_places_without_notes(sources, settings, "sessions", roles.listed),
        *_places_without_notes(sources, settings, "party-notes", roles.party_places),
        *_logs_withheld_by_inference(library, roles),
        *copy_problems(sources, library, campaign.sessions, campaign.members),
        *unread_problems(sources, library, roles, campaign.sessions, campaign.members),
    ]


def _unused_patterns(sources: Sources, settings: Settings, library: Library) -> Iterator[Problem]:
    """Yields an error for each `secret:` pattern that matches nothing, since what it hid may have been renamed."""
    if not settings.secret and not settings.public:
        return
    paths = [*sources.texts, *sources.attachments, *sources.other_paths]
    paths += [skipped.stands_for or path for path, skipped in sources.skipped.items()]
    for pattern in library.secret_paths.patterns.unused(paths):
        message = f"nothing matches “{pattern}”, so what it should hide may be public"
        hint = f"{_guess(pattern, paths)}If you renamed or moved it, write its new name here. If it is gone, remove it."
        yield error(settings.path, settings.place("secret"), message, hint)
    for pattern in PathPatterns(settings.public).unused(paths):
        message = f"nothing matches “{pattern}”, so it shows nothing"
        hint = f"{_guess(pattern, paths)}Check it against the folder's name."
        yield warning(settings.path, settings.place("public"), message, hint)


def _guess(pattern: str, paths: list[str]) -> str:
    folders = sorted({name_of(folder) for path in paths for folder in folders_above(path)})
    guess = closest(name_of(pattern.strip("/*")), folders)
    return f"There is a folder “{guess}”. " if guess else ""


def _places_without_notes(sources: Sources, settings: Settings, key: str, places: Places) -> Iterator[Problem]:
    """Yields a warning for each folder, pattern or note in a setting that is not there."""
    for entry in places.unused([*sources.texts, *sources.attachments]):
        message = (
            f"no note matches “{entry}”" if is_pattern(entry) else f"there are no notes in a folder called “{entry}”"
        )
        yield warning(settings.path, settings.place(key), message, "Check it against the name of the folder or file.")


def _logs_withheld_by_inference(library: Library, roles: Roles) -> Iterator[Problem]:
    """Yields a warning for each log with events, or member, that only its name or another tool's settings hide."""
    for path, note in library.withheld.items():
        counts = (note.has_events and roles.meant_as_session(path, note.type)) or roles.is_member(path, note.type)
        if not counts or note.reason == CONFLICT_COPY or is_template(path):
            continue
        if library.secret_paths.is_secret_only_by_inference(path):
            message = f"this does not count towards any total, because {note.reason}"
            hint = "If players should see it, move or rename it. If not, list it under secret: in campaign.yaml."
            yield warning(path, TOP, message, hint, "withheld logs and members")
