"""Compiles a theme's templates and merges its words."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from journal.problems import Invalid, Problem, warning
from journal.site.theme import Files, Templates, Words, read_theme_yaml
from journal.source.files import Source
from journal.text import closest, suggest
from journal.translation.locales import base_language, date_words
from journal.yaml.values import Fields, as_pairs, as_text

_TEMPLATES = "templates/"


class TemplateFile(NamedTuple):
    source: Source
    name: str
    height: int  # This counts the versions of the template in the layers below.


def template_files(layers: list[Files]) -> list[TemplateFile]:
    """Returns the templates of layers that are given topmost first, starting with those of the lowest."""
    files = []
    versions: Counter[str] = Counter()
    for layer in reversed(layers):
        for path, source in layer.items():
            if path.startswith(_TEMPLATES):
                files.append(TemplateFile(source, path.removeprefix(_TEMPLATES), versions[path]))
                versions[path] += 1
    return files


def compile_file(file: TemplateFile) -> bytes | Problem:
    """Returns a template's compiled code, or its mistake."""
    from journal.site.templates import compile_template  # Jinja loads only when a theme has changed.

    try:
        return compile_template(file.source, file.name, file.height)
    except Invalid as failure:
        return failure.problem(file.source.path)


def gather_templates(files: list[TemplateFile], compiled: Iterable[bytes | Problem]) -> tuple[Templates, list[Problem]]:
    """Returns the versions of each template, from what `compile_file` gave for each file."""
    templates: Templates = {}
    problems = []
    for file, code in zip(files, compiled, strict=True):
        if isinstance(code, Problem):
            problems.append(code)
        else:
            templates.setdefault(file.name, []).append(code)
    return templates, problems


def word_files(layers: list[Files], language: str) -> list[Source]:
    """Returns the files of words, lowest first. In each layer, the words of the language go over words.yaml."""
    names = ("words.yaml", f"words.{base_language(language)}.yaml")
    return [layer[name] for layer in reversed(layers) for name in names if name in layer]


def merge_words(files: list[Source], language: str) -> tuple[Words, list[Problem]]:
    words = Words(language, {})
    problems: list[Problem] = []
    for file in files:
        try:
            _add_words(file, words, problems)
        except Invalid as failure:
            problems.append(failure.problem(file.path))
    return words, problems


def _add_words(file: Source, words: Words, problems: list[Problem]) -> None:
    texts = words.texts
    known = list(texts)
    for name, (key, value) in as_pairs(read_theme_yaml(file)).items():
        # A theme may add words of its own, so only one that is close to a known word is taken for a typo.
        if known and name not in known and closest(name, known):
            message = f"the theme has no word “{key.text}”"
            problems.append(warning(file.path, key, message, suggest(name, known)))
        if isinstance(value, Fields):
            texts[name] = {form: as_text(text) for form, (_, text) in as_pairs(value).items()}
        else:
            texts[name] = as_text(value)
    if not known:  # These are the base theme's words, so any other file can still change how dates are written.
        texts.update(date_words(words.language))
