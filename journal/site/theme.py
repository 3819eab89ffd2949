"""Finds a theme's layers: the campaign's own files over the built-in ones, and each theme over the one it extends."""

import os
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from journal.campaign.settings import Settings
from journal.hashing import fingerprint
from journal.problems import Invalid, Position, Problem, error
from journal.source.disk import read_text
from journal.source.files import Source
from journal.source.kinds import is_theme_file
from journal.source.mapped_text import MappedText
from journal.text import fold, suggest
from journal.translation.locales import Text
from journal.yaml.tree import read_yaml
from journal.yaml.values import Value, as_pairs, as_text

BASE_THEME = "parchment"
_STATIC = "static/"
Files = dict[str, Source]  # The keys are paths within a theme.
Templates = dict[str, list[bytes]]  # Each template has its compiled versions, lowest first.


class Words(NamedTuple):
    language: str  # The campaign's language sets plural forms and numbers, even where the texts are English.
    texts: dict[str, Text]


@dataclass(frozen=True)
class Theme:
    key: str
    templates: Templates = field(compare=False)
    words: Words = field(compare=False)
    static: Files = field(compare=False)


class ThemeFiles(NamedTuple):
    """Holds a theme's files before they are compiled."""

    code: list[Files]  # Each layer has its templates and words here, topmost first.
    static: Files  # These files are published. The keys are their paths within static/.
    language: str

    def theme(self, templates: Templates, words: Words) -> Theme:
        return Theme(fingerprint(self.code, self.static, self.language), templates, words, self.static)


class _Layer(NamedTuple):
    theme: str
    files: Files


@cache
def built_in_themes() -> dict[str, Source]:
    """Returns the built-in themes' files, which are inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    folder = package / "themes"
    if not folder.is_dir():
        folder = package.parent / "themes"
    themes = {}
    for inner, _, names in os.walk(folder):
        above = Path(inner).relative_to(folder).as_posix()
        for name in names:
            if not name.startswith(".") and is_theme_file(f"{above}/{name}"):
                themes[f"{above}/{name}"] = read_text(f"{inner}/{name}", f"{inner}/{name}")
    return dict(sorted(themes.items()))  # The order of a folder's files differs from one disk to the next.


def find_theme(settings: Settings, own_files: dict[str, Source]) -> ThemeFiles | Problem:
    """Returns the files of the theme that the settings choose."""
    layers = _find_layers(settings, own_files)
    if isinstance(layers, Problem):
        return layers
    code = [{path: file for path, file in layer.files.items() if not path.startswith(_STATIC)} for layer in layers]
    return ThemeFiles(code, _static_files(layers), settings.language)


def read_theme_yaml(file: Source) -> Value:
    return read_yaml(MappedText.of(file.text())).value


def _static_files(layers: list[_Layer]) -> Files:
    static: Files = {}
    for layer in layers:
        for path, file in layer.files.items():
            if not path.startswith(_STATIC):
                continue
            name = path.removeprefix(_STATIC)
            if name not in static:
                static[name] = file
            elif name.endswith(".css"):
                # A replaced stylesheet is still published, for the one above it to import.
                static.setdefault(f"{name.removesuffix('.css')}.{layer.theme}.css", file)
    return static


def _find_layers(settings: Settings, own_files: dict[str, Source]) -> list[_Layer] | Problem:
    """Returns the layers, topmost first. They end with the base theme, even if some themes extend one another."""
    own_themes, built_in = _by_theme(own_files), _by_theme(built_in_themes())
    layers: list[_Layer] = []
    seen: set[str] = set()
    name, named_in, named_at = fold(settings.theme), settings.path, settings.place("theme")
    while name not in seen:
        if name not in own_themes and name not in built_in:
            hint = suggest(name, own_themes | built_in)
            return error(named_in, named_at, f"there is no theme called “{name}”", hint)
        seen.add(name)
        own, original = own_themes.get(name, {}), built_in.get(name, {})
        changed = {path: file for path, file in own.items() if path not in original or file.data != original[path].data}
        layers += [_Layer(name, changed), _Layer(name, original)]
        name = BASE_THEME
        if manifest := own.get("theme.yaml") or original.get("theme.yaml"):
            try:
                name, named_at = _parent_theme(manifest) or (BASE_THEME, named_at)
            except Invalid as failure:
                return failure.problem(manifest.path)
            named_in = manifest.path
        if name in seen:
            name = BASE_THEME
    return layers


def _parent_theme(manifest: Source) -> tuple[str, Position] | None:
    """Returns the name of the theme that a theme.yaml extends, and where it says so."""
    pairs = as_pairs(read_theme_yaml(manifest))
    if "extends" not in pairs:
        return None
    _, value = pairs["extends"]
    return fold(as_text(value)), Position(value.line, value.column)


def _by_theme(files: dict[str, Source]) -> dict[str, Files]:
    themes: dict[str, Files] = {}
    for path, file in sorted(files.items()):
        name, _, path_within = path.partition("/")
        themes.setdefault(fold(name), {})[path_within] = file
    return themes
