"""Runs the slow stages of a build through the cache, and shares them among the cores.

The stages themselves take and give plain data. Each is imported only when it has work, so a warm build starts quickly.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from journal.cache.memo import Memo, Packed, Runner
from journal.cache.parallel import on_all_cores, on_this_core
from journal.campaign.checkpoints import run_system
from journal.campaign.habits import load_habits
from journal.campaign.packed_ledger import ReplayInput, ReplayResult
from journal.campaign.stories import PackedStory, pack_story
from journal.hashing import fingerprint
from journal.notes.habits.habits import Habits
from journal.notes.log import Log
from journal.notes.note import Note, Record, Withheld
from journal.notes.read_options import ReadOptions
from journal.notes.secrets.signs import OwnWords, reason_from_name
from journal.problems import Problem
from journal.queries.facts import NO_FACTS, Facts
from journal.site.media.images import measure
from journal.site.media.measures import Measure
from journal.site.theme import Theme, ThemeFiles
from journal.site.theme_compiler import compile_file, gather_templates, merge_words, template_files, word_files
from journal.source.files import Attachment, Source
from journal.yaml.values import Value

if TYPE_CHECKING:
    from journal.notes.note_text import NoteText

T = TypeVar("T")
_TEMPLATES_PER_CORE = 6  # A template takes several times as long as a note.


class _Notes(NamedTuple):
    """Holds the notes of one file, with their records and texts by the name of their section."""

    notes: list[Note]
    records: dict[str, Packed[Record]]
    texts: "dict[str, NoteText]"  # These last only for the build that read the file.


class _File(NamedTuple):
    key: str
    source: Source
    options: ReadOptions
    read: _Notes


class Stages:
    """Runs the stages of one build. A later stage works on a file as `read_files` last read it."""

    def __init__(self, memo: Memo, run_on_images: Runner | None = None) -> None:
        self._memo = memo
        self._run_on_images = run_on_images
        self._files: dict[str, _File] = {}
        self._read_with: dict[str, tuple[Source, ReadOptions]] = {}

    def load_habits(self, system: str | Source, given: ReplayInput, setting: Value) -> tuple[Habits, list[Problem]]:
        return self._memo.call(load_habits, system, given, setting)

    def read_files(self, files: list[Source], options: ReadOptions) -> dict[str, list[Note] | Withheld]:
        """Returns each file's notes with their secrets cut, or why the file is withheld."""
        prefix = fingerprint(options)[:12]
        jobs = [(prefix + file.key, (file, options)) for file in files]
        results = self._memo.start_each(
            _read_file,
            jobs,
            storable=lambda read: not options.audience.sees_secrets and _quotes_no_secret(read),
            remember=_without_texts,
        )
        found: dict[str, list[Note] | Withheld] = {}
        for (key, _), file, read in zip(jobs, files, results, strict=True):
            self._read_with[file.path] = file, options
            if isinstance(read, Withheld):
                found[file.path] = read
            else:
                found[file.path] = read.notes
                self._files[file.path] = _File(key, file, options, read)
        return found

    def read_with(self, path: str) -> tuple[Source, ReadOptions]:
        """Returns a file, withheld or not, and the options that it was last read with."""
        return self._read_with[path]

    def split_into_sessions(self, path: str) -> list[Note]:
        """Reads a file again, and returns the note that is left of it and then each of its sessions."""
        file = self._files[path]
        notes = self.read_files([file.source], file.options._replace(split=True))[path]
        assert not isinstance(notes, Withheld)
        return notes

    def reuse(self, stage: Callable[..., T], *inputs: object) -> T:
        return self._memo.reuse(stage, *inputs)

    def reasons_from_names(self, paths: list[str], own_words: OwnWords) -> dict[str, str]:
        """Returns why the words in each path make its file secret, or "" if they do not."""
        return dict(zip(paths, self._memo.call(_reasons_from_names, paths, own_words), strict=True))

    def own_reasons(self, files: list[Source], options: ReadOptions) -> dict[str, str]:
        """Returns why each file's own text withholds it. Only that is kept, as it may yet prove secret otherwise."""
        prefix = "reason" + fingerprint(options)[:12]
        reasons = self._memo.start_each(_own_reason, [(prefix + file.key, (file, options)) for file in files])
        return {file.path: reason for file, reason in zip(files, reasons, strict=True)}

    def records(self, notes: Iterable[Note]) -> dict[str, Packed[Record]]:
        """Returns the part of each note that the ledger reads."""
        return {note.id: self._files[note.path].read.records[note.section] for note in notes}

    def text_of(self, note: Note) -> "NoteText":
        return _text_of(self._files[note.path], note)

    def read_logs(self, notes: list[Note]) -> dict[str, Log]:
        return dict(self._for_each_note(_read_log, notes, lambda log: _all_public(log.problems), on_this_core))

    def find_xp_lines(self, notes: list[Note], xp_name: str) -> dict[str, list[int]]:
        """Returns the lines of each note that mention XP."""
        stage = partial(_find_xp_lines, xp_name)
        return dict(self._for_each_note(stage, notes, lambda _: True, on_this_core, name=f"xp lines {xp_name!r}"))

    def check_members(self, notes: list[Note]) -> list[Problem]:
        found = self._for_each_note(_check_member, notes, _all_public, on_this_core)
        return [problem for _, problems in found for problem in problems]

    def start_rendering(self, notes: list[Note]) -> Iterator[tuple[str, PackedStory]]:
        """Has the other cores start on the stories. The result waits for each note's id and story."""
        return self._for_each_note(_render_story, notes, lambda _: True)

    def _for_each_note(
        self,
        stage: Callable[[_File, Note], T],
        notes: list[Note],
        storable: Callable[[T], bool],
        run: Runner | None = None,
        name: str = "",
    ) -> Iterator[tuple[str, T]]:
        jobs: dict[bool, dict[str, tuple[str, tuple[_File, Note]]]] = {False: {}, True: {}}
        for note in notes:
            file = self._files[note.path]
            key = f"{name or stage.__name__}{file.key}{note.section}#{note.title}"
            jobs[file.options.audience.sees_secrets][note.id] = key, (file, note)
        started = []
        for has_secrets, by_id in jobs.items():
            results = self._memo.start_each(stage, list(by_id.values()), _never if has_secrets else storable, run)
            started.append(zip(by_id, results, strict=True))
        return chain(*started)

    def each(self, stage: Callable[..., T], jobs: list[tuple[str, tuple[Any, ...]]], is_public: bool) -> list[T]:
        """Runs jobs that bring their own keys, on this core, since they share much of their work."""
        return list(self._memo.start_each(stage, jobs, lambda _: is_public, on_this_core))

    def each_stored_if(
        self, stage: Callable[..., T], jobs: list[tuple[str, tuple[Any, ...]]], storable: Callable[[T], bool]
    ) -> list[T]:
        """Runs jobs that bring their own keys. Only the results that pass the test reach the disk."""
        return list(self._memo.start_each(stage, jobs, storable))

    def replay(self, system: str | Source, given: ReplayInput) -> ReplayResult | Problem:
        return run_system(system, given, self._memo.call)

    def start_compiling(self, theme: ThemeFiles) -> Callable[[], tuple[Theme, list[Problem]]]:
        """Has the other cores start on a theme's templates, and returns a function that waits for the theme."""
        files = template_files(theme.code)
        jobs = [(f"template{file.source.key}{file.name}@{file.height}", (file,)) for file in files]
        run = partial(on_all_cores, jobs_per_core=_TEMPLATES_PER_CORE)
        compiled = self._memo.start_each(compile_file, jobs, run=run)

        def finish() -> tuple[Theme, list[Problem]]:
            words, in_words = self._memo.call(merge_words, word_files(theme.code, theme.language), theme.language)
            templates, in_templates = gather_templates(files, compiled)
            return theme.theme(templates, words), in_templates + in_words

        return finish

    def measure_images(self, images: list[Attachment]) -> dict[str, Measure]:
        jobs = [(fingerprint("measure", image), (image,)) for image in images]
        measures = self._memo.start_each(measure, jobs, run=self._run_on_images)
        return {image.path: measured for image, measured in zip(images, measures, strict=True)}


def _read_file(source: Source, options: ReadOptions) -> _Notes | Withheld:
    from journal.campaign.reader import read_file

    sections = read_file(source, options)
    if isinstance(sections, Withheld):
        return sections
    return _Notes(
        [section.note for section in sections],
        {section.note.section: Packed(section.record) for section in sections},
        {section.note.section: section.text for section in sections},
    )


def _reasons_from_names(paths: list[str], own_words: OwnWords) -> list[str]:
    # The result is stored, so it must not hold the paths.
    return [reason_from_name(path, own_words) for path in paths]


def _own_reason(source: Source, options: ReadOptions) -> str:
    read = _read_file(source, options)
    return read.reason if isinstance(read, Withheld) else ""


def _read_log(file: _File, note: Note) -> Log:
    from journal.notes.log_reader import read_log

    return read_log(note.path, _text_of(file, note))


def _find_xp_lines(xp_name: str, file: _File, note: Note) -> list[int]:
    from journal.notes.habits.story_reader import find_xp_lines

    return find_xp_lines(_text_of(file, note).story, xp_name)


def _check_member(file: _File, note: Note) -> list[Problem]:
    from journal.notes.log_reader import check_member

    return check_member(note.path, _text_of(file, note))


def _render_story(file: _File, note: Note) -> PackedStory:
    from journal.campaign.summary import linked_summary
    from journal.notes.secrets.yaml_comments import with_comments_below
    from journal.prose.render import render_story

    text = _text_of(file, note)
    event_rows = [block.row for block in text.event_blocks]
    markdown = text.markdown if note.section else with_comments_below(text.markdown, text.comments)
    options = file.options
    story, prose = render_story(
        markdown, note.title, event_rows, options.line_breaks, text.anchors, language=options.language, typed=text.story
    )
    return pack_story(story, prose, _facts(text, options), note.title, linked_summary(text.fields))


def _facts(text: "NoteText", options: ReadOptions) -> Facts:
    if not options.show and "::" not in text.story.text:  # A fact is a key under `show`, or an inline field.
        return NO_FACTS
    from journal.queries.fact_reader import read_facts

    return read_facts(text, options)


def _text_of(file: _File, note: Note) -> "NoteText":
    """Returns a note's text. If an earlier build read its file, that is read again."""
    texts = file.read.texts or _read_again(file.source, file.options)
    return texts[note.section]


@lru_cache(maxsize=1)
def _read_again(source: Source, options: ReadOptions) -> "dict[str, NoteText]":
    read = _read_file(source, options)
    assert not isinstance(read, Withheld)
    return read.texts


def _without_texts(read: _Notes | Withheld) -> _Notes | Withheld:
    return read if isinstance(read, Withheld) else read._replace(texts={})


def _quotes_no_secret(read: _Notes | Withheld) -> bool:
    if isinstance(read, Withheld):
        return not read.problems
    return all(_all_public(note.problems) for note in read.notes)


def _all_public(problems: Iterable[Problem]) -> bool:
    """Tells whether problems may go in the cache. A message may quote a secret, unless it is known to be public."""
    return all(problem.is_public for problem in problems)


def _never(_: object) -> bool:
    return False
