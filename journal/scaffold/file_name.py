"""Names the next log as the GM has named the others."""

import re
from datetime import date
from typing import NamedTuple

from journal.notes.dates import find_date
from journal.notes.note import Note
from journal.notes.note_names import is_index
from journal.notes.numbering import SESSION_WORD, find_number
from journal.scaffold.date_spelling import spelt_like
from journal.source.files import folder_of, name_of
from journal.text import slug

_LOGS_COMPARED = 4  # The latest few show what every name has, and what is one log's title.
_TITLE_LENGTH = 60
# These stand for the parts of a name that change. No file's name can hold them.
_NUMBER, _DATE, _TITLE = "\0#", "\0@", "\0!"
_GAP = r"[\s_.,:·–—()\[\]-]"
_LABEL = rf"(?:{SESSION_WORD}|notes?|recap|log|summary|episode|ep|game|chapter|part|no|nr|(?:s\d+)?e|s|#)"
# These cut the text before or after a number or date into a lead, the words that may be a title, and a tail.
_BEFORE = re.compile(rf"(?i)({_GAP}*)(.*?)((?:{_GAP}*(?<![^\W_]){_LABEL})*{_GAP}*)")
_AFTER = re.compile(rf"(?i)((?:{_GAP}+{_LABEL}(?=$| [-–—(]))*{_GAP}*)(.*?)([\s_.\])-]*)")


class NextLog(NamedTuple):
    digits: str  # This is its number, without any season.
    day: date
    title: str
    language: str


class _Model(NamedTuple):
    """Holds an earlier log, with the name of its file or of its own folder."""

    log: Note
    name: str


def next_path(logs: list[Note], new: NextLog) -> str:
    """Returns the path of the log that follows these. They are in order, and there is at least one."""
    latest = logs[-1]
    *old_folders, file = latest.path.split("/")
    stem, _, suffix = file.rpartition(".")
    folders = [_next_folder(name, latest, new) for name in old_folders]
    if is_index(latest.path) and folders:
        folders[-1] = _next_name([_Model(log, name_of(folder_of(log.path))) for log in logs if "/" in log.path], new)
    elif folders == old_folders or find_number(stem) or find_date(stem):
        stem = _next_name([_Model(log, name_of(log.path).rpartition(".")[0]) for log in logs], new)
    return "/".join([*folders, f"{stem}.{suffix}"])


def _next_folder(name: str, latest: Note, new: NextLog) -> str:
    """Returns the name that follows a folder for one year or one session. Any other folder keeps its name."""
    if latest.date and name == latest.date.earliest[:4]:
        return str(new.day.year)
    model = _Model(latest, name)
    is_its_own = re.match(rf"(?i){SESSION_WORD}(?:\b|_?\d)", name) and _NUMBER in _pattern(model)
    return _next_name([model], new) if is_its_own else name


def _next_name(models: list[_Model], new: NextLog) -> str:
    """Returns a name like the latest of these, with the new log's number, date and title."""
    latest_first = models[-_LOGS_COMPARED:][::-1]
    model, pattern, old_title = _choose_pattern(latest_first, needs_title=bool(new.title))
    title = _styled(new.title, old_title, model.name)
    if pattern == _TITLE:
        return title or _styled(f"Session {new.digits}", old_title, model.name)
    if not title:
        pattern = _without_title(pattern)
    whole, dot, part = new.digits.partition(".")
    pattern = pattern.replace(_NUMBER, whole.zfill(_number_width(model)) + dot + part)
    if day := find_date(model.name):
        names = [each.name for each in latest_first]
        pattern = pattern.replace(_DATE, spelt_like(day, new.day, names, new.language))
    return pattern.replace(_TITLE, title)


def _choose_pattern(latest_first: list[_Model], needs_title: bool) -> tuple[_Model, str, str]:
    """Returns the model to follow, its pattern, and the title that its name had."""
    patterns = [_pattern(model) for model in latest_first]
    choices = []
    for index, model in enumerate(latest_first):
        pattern, old_title = _with_title_slot(patterns[index], patterns[:index] + patterns[index + 1 :])
        # The latest log may lack a title only because it had none yet.
        if needs_title and _TITLE in pattern:
            return model, pattern, old_title
        choices.append((model, pattern, old_title))
    return choices[0]


def _number_width(model: _Model) -> int:
    """Returns how many digits the number has in a name, so that 09 is followed by 10 and 009 by 010."""
    number = find_number(model.name)
    if not number or not model.log.number:
        return 0
    start, _ = number.span
    return len(re.split(r"\D", model.name[start:])[0])


def _pattern(model: _Model) -> str:
    """Returns a name with slots for its date and number. A number that is not the log's own is part of its title."""
    name = model.name
    day = find_date(name)
    number = find_number(name)
    spans = [(day.span(), _DATE)] if day else []
    if number and model.log.number and number.last == model.log.number.last:
        spans.append((number.span, _NUMBER))
    for (start, end), slot in sorted(spans, reverse=True):
        name = name[:start] + slot + name[end:]
    return name


def _with_title_slot(pattern: str, others: list[str]) -> tuple[str, str]:
    """Returns a pattern with a slot for its title, and the title that stood there.

    The title is the words which are no label, and which the other patterns do not share.
    """
    pieces = re.split("(\0.)", pattern)  # Text and slots alternate.
    if len(pieces) == 1:
        return _TITLE, pattern
    for index in reversed(range(0, len(pieces), 2)):
        match = (_AFTER if index == len(pieces) - 1 else _BEFORE).fullmatch(pieces[index])
        lead, words, tail = match.groups() if match else ("", "", "")
        if not re.search(r"[^\W_]", words):
            continue
        if others:
            is_title = not all(words in other for other in others)
        else:
            # Words before the first number or date are a title only if a dash or a bracket sets them apart.
            is_title = index > 0 or bool(re.search(r" [-–—(]", tail))
        if is_title:
            if "(" in words:
                tail = tail.removeprefix(")")
            pieces[index] = lead + _TITLE + tail
            return "".join(pieces), words
    return pattern, ""


def _without_title(pattern: str) -> str:
    """Removes a pattern's slot for a title, with the punctuation that set it apart."""
    if pattern.startswith(_TITLE):
        rest = re.sub(f"^{_TITLE}{_GAP}*", "", pattern)
        return rest if "(" in rest else rest.replace(")", "")
    return re.sub(rf"[\s_.,:·–—-]*(?:[(\[]{_TITLE}[)\]]|{_TITLE})", "", pattern)


def _styled(title: str, old_title: str, old_name: str) -> str:
    """Spells a title as the old name spelt its own, without the signs that a disk or a wikilink forbids."""
    if " " in old_name:
        joiner = " "
    elif "_" in old_title or "-" not in old_name:
        joiner = "_"
    else:
        joiner = "-"
    if joiner != " " and old_title.islower():
        return slug(title)[:_TITLE_LENGTH].strip("-").replace("-", joiner)
    words = re.sub(r'[<>:"/\\|?*#^\[\]]', " ", title).split()
    return joiner.join(words)[:_TITLE_LENGTH].strip(" .~$")
