"""Compiles and renders a theme's Jinja templates."""

import marshal
import re
import traceback
from collections.abc import MutableMapping
from functools import cache, lru_cache, partial
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, Template, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from journal.hashing import digest
from journal.problems import Invalid, Position, Problem, ProblemFound, error
from journal.site import wording
from journal.site.addresses import THEME_FOLDER
from journal.site.flowcharts import lay_out_flowchart
from journal.site.inline_styles import inline_styles
from journal.site.theme import Templates, Theme
from journal.source.files import Source
from journal.text import upper_first

_ORIGINAL = "original/"
_FILE_MARK = "theme:"  # In a traceback, this tells a template's lines from the product's.
_HINT = "Fix this line. docs/templates.md lists what each template receives."
_remembering = lru_cache(maxsize=4096, typed=True)  # This is for the wordings that every row or link asks for.


@cache
def _fields_of(kind: type) -> frozenset[str]:
    return frozenset(getattr(kind, "_fields", ()))


class _Sandbox(SandboxedEnvironment):
    def __init__(self, loader: BaseLoader | None = None, language: str = "en") -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
            optimized=False,  # Folding constants gains nothing here, and takes a third of the time to compile.
        )
        self.filters.update(
            number=partial(wording.number, language),
            signed=_remembering(partial(wording.signed, language)),
            agreeing=_remembering(partial(wording.unit_after, language)),
            upper_first=upper_first,
            kind=lambda panel: type(panel).__name__.lower(),
        )

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Reads a record's own fields directly. They are safe, and checking them would take most of a page's time."""
        kind: type = type(obj)
        if attribute in _fields_of(kind):
            return getattr(obj, attribute)
        return super().getattr(obj, attribute)

    def join_path(self, template: str, parent: str) -> str:
        """Returns the name to load for a template that another asks for.

        Versions of a template are named `x@height`, from 0 for the lowest layer's. `original/x` is the version under
        the asking template if that is an x too, and otherwise the lowest.
        """
        if not template.startswith(_ORIGINAL):
            return template
        name = template.removeprefix(_ORIGINAL)
        parent_name, _, parent_height = parent.rpartition("@")
        height = int(parent_height) - 1 if name == parent_name else 0
        return f"{name}@{height}"


class _Loader(BaseLoader):
    def __init__(self, templates: Templates) -> None:
        self.templates = templates

    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        file, _, height = name.partition("@")
        if file not in self.templates or height.startswith("-"):
            raise TemplateNotFound(_ORIGINAL + file if height else file)
        versions = self.templates[file]
        code = marshal.loads(versions[int(height)] if height else versions[-1])
        # Jinja copies the globals for each page and import, which is slow with the chain of mappings that it gives.
        return environment.template_class.from_code(environment, code, dict(globals or {}))


def compile_template(file: Source, name: str, height: int) -> bytes:
    """Returns a template's compiled code. `height` counts the versions of it in the layers below."""
    try:
        return marshal.dumps(_Sandbox().compile(file.text(), f"{name}@{height}", _FILE_MARK + file.path))
    except TemplateSyntaxError as failure:
        raise Invalid(Position(failure.lineno), f"this template has a mistake: {failure.message}", _HINT) from None


@lru_cache(maxsize=1)
def _environment(theme: Theme) -> Environment:
    environment = _Sandbox(_Loader(theme.templates), theme.words.language)
    versions = {name: digest(file.data)[:8] for name, file in theme.static.items()}
    environment.globals.update(
        word=partial(wording.word, theme.words),
        long_date=partial(wording.long_date, theme.words),
        session_name=_remembering(partial(wording.session_name, theme.words)),
        session_title=partial(wording.session_title, theme.words),
        session_date=partial(wording.session_date, theme.words),
        static=lambda name: f"{THEME_FOLDER}/{name}?v={versions[name]}",
        has_static=lambda name: name in versions,
        inline_styles=partial(inline_styles, theme.static),
        flowchart=lay_out_flowchart,
    )
    return environment


def render(theme: Theme, template: str, **context: object) -> str:
    """Renders a template. Raises `ProblemFound` for a mistake in it."""
    try:
        return _environment(theme).get_template(template).render(context)
    except MemoryError:
        raise  # It is no template's fault.
    except Exception as failure:
        raise ProblemFound(_problem(failure)) from failure


def _problem(failure: Exception) -> Problem:
    """Returns a failure as a problem at its template's line, in the campaign's own templates if one is involved."""
    calls = [call for call in traceback.extract_tb(failure.__traceback__) if call.filename.startswith(_FILE_MARK)]
    if not calls:
        raise failure
    in_own_templates = [call for call in calls if call.filename.startswith(f"{_FILE_MARK}../")]
    call = (in_own_templates or calls)[-1]
    what = f"there is no {failure}" if isinstance(failure, TemplateNotFound | KeyError) else str(failure)
    what = re.sub(r"journal\.[\w.]+\.(\w+) object", r"\1", what)  # Our modules' names mean nothing to a GM.
    path = call.filename.removeprefix(_FILE_MARK)
    return error(path, Position(call.lineno or 1), f"this template has a mistake: {what}", _HINT)
