"""Finds what Jekyll hides: `exclude`, names that start with `_`, and what its `defaults` leave unpublished."""

import re
from fnmatch import fnmatchcase

from journal.source.files import Head, ToolFile, folders_above, is_note, name_of
from journal.source.tools.formats import (
    Table,
    as_flag,
    as_folder,
    as_list,
    as_table,
    as_text,
    errors_in,
    patterns_under,
    read_table,
)
from journal.source.tools.tool import Tool, is_outside

_OWN_PUBLISHED = re.compile(rb"^published: *true\b", re.MULTILINE)


def read_jekyll(files: list[ToolFile], notes: dict[str, Head]) -> Tool:
    """Reads what Jekyll's settings hide. `notes` are keyed by their path from Jekyll's folder."""
    main = files[0]
    settings = read_table(main)
    with errors_in(main):
        site = _Site(settings, name_of(main.source.path), notes)
    language = settings.get("lang") or settings.get("locale") or settings.get("language")
    return Tool(main, site.hides, as_text(settings.get("title") or settings.get("name")), as_text(language))


class _Site:
    def __init__(self, settings: Table, file_name: str, notes: dict[str, Head]) -> None:
        self._file_name = file_name
        self._notes = notes
        self._source = as_folder(settings.get("source"))
        self._collections_folder = as_folder(settings.get("collections_dir"))
        self._included = _patterns("include", settings)
        self._excluded = [pattern for pattern in _patterns("exclude", settings) if pattern not in self._included]
        self._defaults = [as_table(default) for default in as_list(settings.get("defaults"))]
        self._shown_collections = {
            f"{self._collections_folder}_{name}".lower()
            for name, collection in as_table(settings.get("collections")).items()
            if as_flag(as_table(collection).get("output"))
        }

    def hides(self, path: str) -> str:
        if is_outside(path, self._source):
            return f"it is outside {self._source}, which is the source in {self._file_name}"
        if not path.startswith(self._source) or path in self._included:
            return ""
        inner = path.removeprefix(self._source)
        for step in filter(None, (*folders_above(inner), inner.rstrip("/"))):
            if reason := self._hides_step(step):
                return reason
        if is_note(path) and self._is_unpublished_by_default(inner) and not self._is_published_itself(path):
            return f"the defaults in {self._file_name} give it published: false"
        return ""

    def _hides_step(self, path: str) -> str:
        """Returns why Jekyll passes over this very file or folder."""
        name = name_of(path)
        if _fits_any(name, self._included) or _fits_any(path, self._included):
            return ""
        if _fits_any(path, self._excluded) or path + "/" in self._excluded:
            return f"it matches exclude in {self._file_name}"
        if name == "_posts" or path.lower() in self._shown_collections:
            return ""
        if name.startswith(("_", "#", "~")):
            return f"Jekyll leaves out names that start with {name[0]}"
        return ""

    def _is_unpublished_by_default(self, path: str) -> bool:
        """Tells whether the default for `published` with the narrowest scope is false."""
        published, narrowest = True, (-1, False)
        for default in self._defaults:
            scope = as_table(default.get("scope"))
            folder, kind = as_text(scope.get("path")).strip("/"), as_text(scope.get("type"))
            flag = as_flag(as_table(default.get("values")).get("published"))
            fits = _fits_any(path, [folder, folder + "/*"]) and kind in ("", self._kind_of(path))
            if flag is not None and fits and (len(folder), bool(kind)) >= narrowest:
                published, narrowest = flag, (len(folder), bool(kind))
        return not published

    def _kind_of(self, path: str) -> str:
        for folder in folders_above(path):
            if name_of(folder) == "_posts" or folder.lower() in self._shown_collections:
                return name_of(folder).removeprefix("_")
        return "pages"

    def _is_published_itself(self, path: str) -> bool:
        if path not in self._notes:
            return False
        front_matter = self._notes[path].data.partition(b"\n---")[0]
        return front_matter.startswith(b"---") and bool(_OWN_PUBLISHED.search(front_matter))


def _patterns(key: str, settings: Table) -> list[str]:
    return [pattern.removeprefix("./").lstrip("/") for pattern in patterns_under(key, settings) if pattern.strip("./")]


def _fits_any(path: str, patterns: list[str]) -> bool:
    """Tells whether a path fits as in Jekyll, where `*` crosses folders and a path's mere beginning is enough."""
    return any(path.startswith(pattern) or fnmatchcase(path, pattern) for pattern in patterns)
