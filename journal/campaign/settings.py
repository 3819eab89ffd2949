"""Reads campaign.yaml. The values of `rules` and `read` are checked later, once the system is known."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from journal.notes.damage import find_damage
from journal.notes.image_key import ImageKey, image_link
from journal.notes.secrets.events import cut_comments
from journal.problems import TOP, Invalid, Position, Problem, error
from journal.queries.facts import NEVER_SHOWN
from journal.source.files import Source, Sources, folder_of
from journal.source.kinds import SETTINGS_FILE, is_settings
from journal.source.mapped_text import MappedText
from journal.text import closest, keyword, suggest, title_from
from journal.yaml.tree import read_yaml
from journal.yaml.values import (
    Scalar,
    Value,
    as_flag,
    as_list,
    as_names,
    as_pairs,
    as_text,
    as_words,
    is_blank,
    misfit,
    read_keys,
)

LANGUAGE_CODE = r"[a-z]{2,3}(?:[-_]\w{2,8})*"


class Settings(NamedTuple):
    path: str
    places: dict[str, Position]  # A message about a setting points to its value.
    title: str
    rules: Value | None
    description: str = ""
    system: str = "plain"
    party: tuple[Scalar, ...] = ()
    sessions: tuple[str, ...] = ()
    party_notes: tuple[str, ...] = ()
    home: str = ""
    theme: str = "parchment"
    accent: str = ""
    banner: ImageKey | None = None
    language: str = "en"
    line_breaks: bool | None = None  # Unless it is set, the GM's editor decides.
    url: str = ""
    publish_to: str = ""
    private_repository: bool = False
    notes: str = ""
    secret: tuple[str, ...] = ()
    public: tuple[str, ...] = ()
    secret_words: tuple[str, ...] = ()
    not_secret: tuple[str, ...] = ()
    show: tuple[str, ...] = ()
    read: Value | None = None

    def place(self, key: str) -> Position:
        return self.places.get(key, TOP)


def _matching(pattern: str, wanted: str, hint: str) -> Callable[[Value], str]:
    """Returns a reader of text that must match a pattern."""

    def read(value: Value) -> str:
        text = as_text(value)
        if not re.fullmatch(pattern, text, re.IGNORECASE):
            raise misfit(value, wanted, hint)
        return text

    return read


def _notes(value: Value) -> str:
    return keyword(_matching("all|marked", "all or marked", "Write notes: all, or notes: marked.")(value))


def site_address(value: Value) -> str:
    hint = "Write all of it, like https://me.github.io/saga/."
    typed = _matching(r"https?://[\w.:-]+(?:/[^\s<>\"'?#\\]*)?", "the site's address", hint)(value)
    return typed.removesuffix("index.html").rstrip("/") + "/"


def _party(value: Value) -> tuple[Scalar, ...]:
    return tuple(as_names(value, "," if isinstance(value, Scalar) else r"\n"))


def _paths(value: Value) -> tuple[str, ...]:
    texts = _texts(value)
    # `secret: a, b` is taken both as one name and as two, since to miss one would show it.
    return tuple(dict.fromkeys(part.strip() for text in texts for part in (*text.split(","), text) if part.strip()))


def _texts(value: Value) -> tuple[str, ...]:
    return tuple(as_text(item) for item in as_list(value) if not is_blank(item))


def _patterns(value: Value) -> tuple[str, ...]:
    if isinstance(value, Scalar) and value.text.lower() in ("true", "false", "yes", "no"):
        raise misfit(value, "a list of paths", "Write them like [villains/**, Plot.md].")
    if any("{" in pattern for pattern in _paths(value)):
        raise Invalid(value, "a pattern may hold *, ** and ?, but no {braces}", "List each path by itself.")
    return _paths(value)


def _shown_keys(value: Value) -> tuple[str, ...]:
    keys: dict[str, str] = {}
    for key in as_names(value):
        name = keyword(key.text)
        if name in NEVER_SHOWN:
            raise Invalid(key, f"“{key.text}” cannot be shown, since it may hold secrets", "Take it out of show.")
        if name in ("true", "false", "yes", "no", "*"):
            raise misfit(value, "a list of keys", "Name each key that players may see, like show: [role, faction].")
        keys.setdefault(name, key.text)
    return tuple(keys.values())


SETTING_READERS: dict[str, Callable[[Value], Any]] = {
    "title": as_words,
    "description": as_words,
    "system": as_text,
    "rules": lambda value: value,
    "party": _party,
    "sessions": _paths,
    "party-notes": _paths,
    "home": as_words,
    "theme": as_text,
    "accent": _matching(r"#?(?:[0-9a-f]{3}){1,2}", "a colour", 'Write it in quotes, like accent: "#8a2b1d".'),
    "banner": image_link,
    "language": _matching(LANGUAGE_CODE, "a language's code", "Write it like en, de or pt-BR."),
    "line-breaks": as_flag,
    "url": site_address,
    "publish-to": as_text,
    "private-repository": as_flag,
    "notes": _notes,
    "secret": _patterns,
    "public": _patterns,
    "secret-words": _paths,
    "not-secret": _texts,
    "show": _shown_keys,
    "read": lambda value: value,
}


def read_settings(sources: Sources) -> tuple[Settings, list[Problem]]:
    found = sorted(path for path in sources.texts if is_settings(path))
    # If there are settings at the top, those in a folder belong to another campaign.
    if any(path.lower() == SETTINGS_FILE for path in found):
        found = [path for path in found if "/" not in path.removeprefix("../")]
    problems = [
        error(path, TOP, "these settings would not be read", _hint_for_misplaced_file(path))
        for path in found
        if len(found) > 1 or not re.fullmatch(r"campaign\.ya?ml", path, re.IGNORECASE)
    ]
    settings = Settings(found[0] if found else SETTINGS_FILE, {}, title_from(sources.name), None)
    if found and not problems:
        try:
            settings = settings._replace(**_read(sources.texts[found[0]], settings.places, problems))
        except Invalid as failure:
            problems += failure.problems(settings.path)
    return settings, problems


def _hint_for_misplaced_file(path: str) -> str:
    if "/" in path.removeprefix("../"):
        folder = folder_of(path).removesuffix("/content")
        return f"If that is the campaign you mean, go there first: cd {folder}. If not, move this file to the top."
    return f"Keep one file, called {SETTINGS_FILE}, in the notes' top folder."


def _read(source: Source, places: dict[str, Position], problems: list[Problem]) -> dict[str, Any]:
    if damage := find_damage(source.text()):
        raise damage
    # Without quotes, YAML would take a colour for a comment.
    text = re.sub(r"(?im)^(accent: +)(#[0-9a-f]{3,6})\b", r'\1"\2"', source.text())
    value, cut_short = read_yaml(cut_comments(MappedText.of(text)), quotes_optional=True)
    problems += [bad_value.warning(source.path) for bad_value in cut_short]
    pairs = as_pairs(value)
    for name, (_, item) in pairs.items():
        if name in SETTING_READERS:
            places[name] = Position(item.line, item.column)
    values, failures = read_keys(pairs, SETTING_READERS, _read_setting, _describe_unknown_key)
    problems += [failure.problem(source.path) for failure in failures]
    return {name.replace("-", "_"): value for name, value in values.items() if value is not None}


def _read_setting(name: str, value: Value) -> Any:
    """Returns a setting's value, or None if it is left blank and so keeps its default."""
    return None if is_blank(value) else SETTING_READERS[name](value)


def _describe_unknown_key(key: Scalar) -> Invalid:
    return Invalid(key, f"there is no setting “{key.text}”", _hint_for_unknown_key(key.text))


def _hint_for_unknown_key(key: str) -> str:
    if key.lower() in ("coins", "counters", "currency"):
        return "It is one of the system's settings, so put it indented under rules:."
    hint = suggest(key, SETTING_READERS)
    return hint if closest(key, SETTING_READERS) else f"{hint} A system's own settings go indented under rules:."
