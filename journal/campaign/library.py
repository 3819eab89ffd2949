"""Reads every note, and sorts those that this audience gets from those withheld."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from journal.audience import Audience
from journal.campaign.secret_files import judge_paths, paths_to_judge, with_copies_and_drawings
from journal.campaign.settings import Settings
from journal.notes.habits.habits import Habits
from journal.notes.note import BY_PATH, UNREADABLE, Note, Withheld
from journal.notes.read_options import ReadOptions
from journal.notes.secrets.secret_paths import PathPatterns, SecretPaths
from journal.notes.secrets.signs import OwnWords, sign_in_path
from journal.source.files import Source, Sources
from journal.source.tools.hiding import OtherTools

T = TypeVar("T")
_Readings = dict[str, list[Note] | Withheld]  # The keys are the files' paths.


class FileReader(Protocol):
    def read_files(self, files: list[Source], options: ReadOptions) -> _Readings: ...
    def reasons_from_names(self, paths: list[str], own_words: OwnWords) -> dict[str, str]: ...
    def own_reasons(self, files: list[Source], options: ReadOptions) -> dict[str, str]: ...
    def reuse(self, stage: Callable[..., T], *inputs: object) -> T: ...


class Library(NamedTuple):
    notes: dict[str, Note]  # The keys are the notes' ids.
    withheld: dict[str, Withheld]  # The keys are the files' paths.
    secret_paths: SecretPaths
    only_marked: bool
    opted_in_by: str  # A mark or a setting in this file made `notes: marked` the default.
    tools: OtherTools

    @property
    def files(self) -> dict[str, Note]:
        """Returns the note of each file, by path. Where a file has several, this is the one with its passages."""
        return {note.path: note for note in self.notes.values() if not note.section}


def read_library(
    sources: Sources, settings: Settings, habits: Habits, reader: FileReader, audience: Audience
) -> Library:
    """Returns the notes that this audience gets, and what is known of the others."""
    own_words = OwnWords(settings.secret_words, settings.not_secret)
    options = ReadOptions(language=settings.language, own_words=own_words, show=settings.show, habits=habits)
    inventory = sources.inventory()
    by_name = reader.reasons_from_names(reader.reuse(paths_to_judge, inventory), own_words)
    found = reader.reuse(judge_paths, inventory, settings, own_words, by_name)
    tools = found.tools
    files = [sources.texts[path] for path in found.notes]
    options = _for_tools(options, {tool.name for tool in tools.tools}, settings, sources)
    secret_paths = with_copies_and_drawings(found, sources, partial(reader.own_reasons, options=options))
    reasons = reader.reuse(_reasons_by_path, secret_paths, {file.path: file.real for file in files})
    read = partial(_read, reader, reasons, PathPatterns(settings.public))

    opted_in_by = "" if settings.notes else _opted_in_by_settings(settings, tools)
    if not settings.notes and not opted_in_by:
        candidates = [file for file in files if file.may_opt_in and file.path not in reasons]
        opted_in_by = _first_marked(read(candidates, options._replace(only_marked=True)))
    options = options._replace(only_marked=settings.notes == "marked" or bool(opted_in_by))
    readings = read(files, options)
    if audience.sees_secrets:
        with_secrets = [file for file in files if _has_secrets(readings[file.path])]
        readings |= read(with_secrets, options._replace(audience=audience))

    library = Library({}, {}, secret_paths, options.only_marked, opted_in_by, tools)
    for path, reading in readings.items():
        if not isinstance(reading, Withheld):
            for note in reading:
                library.notes[note.id] = note._replace(secret=reasons[path]) if path in reasons else note
        elif path in reasons:
            library.withheld[path] = _withheld_by_path(path, reading._replace(reason=reasons[path]), library, own_words)
        else:
            library.withheld[path] = reading
    return library


def _reasons_by_path(secret_paths: SecretPaths, real_paths: dict[str, str]) -> dict[str, str]:
    """Returns why each note that is secret by its path is so. `real_paths` has where each symlink leads."""
    return {path: reason for path, real in real_paths.items() if (reason := secret_paths.of_file(path, real))}


def _for_tools(options: ReadOptions, tool_names: set[str], settings: Settings, sources: Sources) -> ReadOptions:
    """Returns the options with which notes read as they do in the GM's own tools."""
    uses_logseq = "Logseq" in tool_names
    line_breaks = settings.line_breaks
    if line_breaks is None:
        line_breaks = sources.vault_breaks_lines or uses_logseq
    return options._replace(uses_hugo="Hugo" in tool_names, uses_logseq=uses_logseq, line_breaks=line_breaks)


def _opted_in_by_settings(settings: Settings, tools: OtherTools) -> str:
    """Returns the settings file, ours or another tool's, that makes sense only if unmarked notes are hidden."""
    if settings.public:
        return settings.path
    return next((tool.file.source.path for tool in tools.tools if tool.only_marked), "")


def _withheld_by_path(path: str, note: Withheld, library: Library, own_words: OwnWords) -> Withheld:
    """Returns a note that its path withholds. It counts as a guess only if a likely sign there is the only reason."""
    sign = sign_in_path(path, own_words)
    if note.is_guess and sign and sign.is_guess and library.secret_paths.is_secret_only_by_name(path):
        return note._replace(sign_line=sign.line)
    return note._replace(is_guess=False, sign_line=0)


def _has_secrets(read: list[Note] | Withheld) -> bool:
    if isinstance(read, Withheld):
        return read.reason != UNREADABLE
    return any(note.passages for note in read)


def _first_marked(readings: _Readings) -> str:
    """Returns the path of the first file with a mark like `publish: true`, or nothing."""
    for path, read in readings.items():
        if read.marked if isinstance(read, Withheld) else read[0].marked:
            return path
    return ""


def _read(
    reader: FileReader, secret: dict[str, str], public: PathPatterns, files: list[Source], options: ReadOptions
) -> _Readings:
    """Reads each file with the options that its path calls for."""
    by_path, as_marked, others = [], [], []
    for file in files:
        if file.path in secret:
            by_path.append(file)
        elif public.matching(file.real):
            as_marked.append(file)
        else:
            others.append(file)
    readings = reader.read_files(others, options)
    readings |= reader.read_files(as_marked, options._replace(only_marked=False))
    readings |= reader.read_files(by_path, options._replace(secret=BY_PATH))
    return {file.path: readings[file.path] for file in files}
