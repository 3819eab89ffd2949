"""Works out which files are secret before any is read as a note."""

from collections.abc import Callable
from typing import NamedTuple

from journal.campaign.roles import Roles
from journal.campaign.settings import Settings
from journal.notes.secrets.secret_paths import PathPatterns, SecretPaths, copy_of_secret
from journal.notes.secrets.signs import OwnWords, reason_from_name
from journal.source.copies import Copies, Evidence, Original
from journal.source.files import Inventory, Source, Sources, folder_of, is_note
from journal.source.tools.hiding import OtherTools
from journal.source.tools.obsidian import DRAWING, exported_pictures, is_named_as_drawing

CONFLICT_COPY = "it is a sync program's conflicting copy of another note"

# This reads notes, and returns for each the reason, if any, that its own text gives for withholding it.
OwnReasons = Callable[[list[Source]], dict[str, str]]


class PathFindings(NamedTuple):
    """Holds what can be told of the files without reading one as a note."""

    secret_paths: SecretPaths
    tools: OtherTools
    notes: list[str]  # These are the paths of all notes, in order.
    copies: list[tuple[str, Original]]  # Each is a note that is not secret so far, with a note that it is a copy of.


def paths_to_judge(inventory: Inventory) -> list[str]:
    """Returns the files and the folders whose names `judge_paths` will ask about."""
    folders = sorted({folder_of(path) + "/" for path in inventory.heads})
    return [*inventory.heads, *inventory.attachments, *folders]


def judge_paths(inventory: Inventory, settings: Settings, own_words: OwnWords, known: dict[str, str]) -> PathFindings:
    """Applies the settings, ours and other tools', to the paths. `known` has what `reason_from_name` says of some."""

    def by_name(path: str) -> str:
        return known[path] if path in known else reason_from_name(path, own_words)

    patterns = PathPatterns(settings.secret)
    tools = OtherTools(inventory, lambda folder: bool(patterns.matching(folder + "/") or by_name(folder + "/")))
    roles = Roles.before_reading(settings.sessions)
    copies = Copies(
        [*inventory.heads, *inventory.attachments, *inventory.in_the_cloud],
        is_log=lambda path: is_note(path) and roles.meant_as_session(path, ""),
    )
    secret_paths = SecretPaths(patterns, by_name, tools.reason, copies, added={})
    notes = sorted(filter(is_note, inventory.heads))
    copied = [
        (path, original)
        for path in notes
        for original in copies.originals(path)
        if original.path in inventory.heads and not secret_paths.reason(path)
    ]
    return PathFindings(secret_paths, tools, notes, copied)


def with_copies_and_drawings(found: PathFindings, sources: Sources, own_reasons: OwnReasons) -> SecretPaths:
    """Returns what tells which paths are secret, including files that only another file's text shows to be so."""
    secret_paths = found.secret_paths._replace(added={})
    _withhold_copies(found.copies, sources, secret_paths, own_reasons)
    _withhold_drawings(sources, secret_paths, own_reasons)
    return secret_paths


def _withhold_copies(
    copies: list[tuple[str, Original]], sources: Sources, secret_paths: SecretPaths, own_reasons: OwnReasons
) -> None:
    """Makes secret each copy of a note that its own flags withhold, and each conflicting copy.

    A conflicting copy is an older or newer state of its note, which may lack the marks that the note has now.
    """
    reasons = own_reasons([sources.texts[path] for path in sorted({original.path for _, original in copies})])
    for path, original in copies:
        if reasons[original.path]:
            secret_paths.add(path, copy_of_secret(original.path))
        elif original.evidence == Evidence.CONFLICT:
            secret_paths.add(path, CONFLICT_COPY)


def _withhold_drawings(sources: Sources, secret_paths: SecretPaths, own_reasons: OwnReasons) -> None:
    """Makes secret each Excalidraw note, and the exported pictures of one that is secret for another reason too."""
    for path, note in sources.texts.items():
        if not is_named_as_drawing(path) and not note.may_be_drawing:
            continue
        pictures = [picture for picture in exported_pictures(path) if picture in sources.attachments]
        if pictures and (secret_paths.reason(path) or own_reasons([note])[path] not in ("", DRAWING)):
            for picture in pictures:
                secret_paths.add(picture, f"it is a picture of {path}, which is withheld")
        if is_named_as_drawing(path):
            secret_paths.add(path, DRAWING)
