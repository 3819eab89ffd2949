"""Finds what MkDocs hides: `exclude_docs`, `draft_docs`, and all that is outside `docs_dir`."""

from journal.problems import TOP, Invalid
from journal.source.files import ToolFile, name_of
from journal.source.tools.formats import Table, as_folder, as_table, as_text, errors_in, patterns_under, read_table
from journal.source.tools.patterns import gitignore_matcher
from journal.source.tools.tool import Tool, is_outside


def read_mkdocs(files: list[ToolFile]) -> Tool:
    main = files[0]
    settings: Table = {}
    for file in reversed(files):  # A file's own settings win over those that it inherits.
        settings |= read_table(file)
    with errors_in(main):
        if isinstance(settings.get("docs_dir"), list | dict):
            raise Invalid(TOP, "“docs_dir” is not a plain path", "Write it like docs_dir: docs.")
        matchers = {key: gitignore_matcher(patterns_under(key, settings)) for key in ("exclude_docs", "draft_docs")}
    docs = as_folder(settings.get("docs_dir"), "docs").removeprefix(main.place + "/")
    name = name_of(main.source.path)

    def hides(path: str) -> str:
        if is_outside(path, docs):
            return f"it is outside {docs}, which is the docs_dir of {name}"
        for key, matches in matchers.items():
            if path.startswith(docs) and path != docs and matches(path.removeprefix(docs)):
                return f"it matches {key} in {name}"
        return ""

    theme = as_table(settings.get("theme"))
    return Tool(main, hides, as_text(settings.get("site_name")), as_text(theme.get("language") or theme.get("locale")))
