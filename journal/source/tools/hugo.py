"""Finds what Hugo's settings hide: `ignoreFiles`, a mount's excluded files, and notes outside `contentDir`."""

import re
from typing import NamedTuple

from journal.source.files import Head, ToolFile, folders_above, is_note, name_of, stem
from journal.source.tools.formats import (
    Table,
    as_folder,
    as_list,
    as_table,
    as_text,
    errors_in,
    parse,
    patterns_under,
    read_table,
)
from journal.source.tools.hugo_pages import Pages
from journal.source.tools.patterns import check_globs, go_regex, matches_glob
from journal.source.tools.tool import Tool, is_outside

_HUGO_KEYS = re.compile(rb"baseurl|ignorefiles|cascade|contentdir|languagecode|mounts", re.IGNORECASE)


class _Rule(NamedTuple):
    pattern: re.Pattern[str]
    reason: str


def is_hugo_file(file: ToolFile) -> bool:
    """Tells Hugo's config.toml or config.yaml from that of any other program."""
    path = file.source.path
    if stem(path) != "config" or "config/" in path:
        return True
    if file.to_content.startswith("content/") and (file.source.failure or path.endswith(".toml")):
        return True
    return bool(_HUGO_KEYS.search(file.source.data))


def read_hugo(files: list[ToolFile], notes: dict[str, Head]) -> Tool:
    """Reads what any of Hugo's settings files hides. `notes` are keyed by their path from Hugo's folder."""
    settings: Table = {}
    rules: list[_Rule] = []
    cascades = []
    for file in files:
        table = _read_part(file)
        with errors_in(file):
            rules += _ignore_rules(table, name_of(file.source.path))
        cascades += as_list(table.get("cascade"))
        settings = table | settings
    main = files[0]
    content = as_folder(settings.get("contentdir"), "content")
    mounts = [as_table(mount) for mount in as_list(as_table(settings.get("module")).get("mounts"))]
    with errors_in(main):
        excluded = [pattern for mount in mounts for pattern in _excluded_from(mount)]
        check_globs(excluded)
    holds_notes = any(path.startswith(content) for path in notes)
    is_only_content = holds_notes and not mounts and not settings.get("languages")
    pages = Pages(notes, content if holds_notes else "", cascades, is_hugo_site=True)

    def hides(path: str) -> str:
        if is_only_content and is_note(path) and is_outside(path, content):
            return f"it is outside {content}, which is Hugo's contentDir"
        steps = [*folders_above(path), path]
        for pattern, reason in rules:
            # Hugo tries each pattern on the whole path on disk, which one that starts with ^ has to spell out.
            top = main.place if pattern.pattern.startswith("^") else ""
            if any(pattern.search(f"{top}/{step}") for step in steps):
                return reason
        if any(matches_glob(step, pattern) for pattern in excluded for step in steps):
            return "a mount in Hugo's settings excludes it"
        return pages.reason(path)

    language = settings.get("languagecode") or settings.get("locale") or settings.get("defaultcontentlanguage")
    return Tool(main, hides, as_text(settings.get("title")), as_text(language))


def _read_part(file: ToolFile) -> Table:
    """Returns a file's settings. One named after a setting, such as module.toml, holds only that setting's value."""
    key = stem(file.source.path)
    if key in ("hugo", "config"):
        return read_table(file)
    with errors_in(file):
        text = file.source.text()
        if text.lstrip().startswith(("- ", "[")) and not file.source.path.endswith(".toml"):
            return parse(f"{key}:\n" + re.sub(r"(?m)^", " ", text), "yaml")
    table = read_table(file)
    return table if key in table else {key: table}


def _ignore_rules(settings: Table, file_name: str) -> list[_Rule]:
    rules = []
    for pattern in patterns_under("ignoreFiles", settings):
        compiled = go_regex(pattern, "ignoreFiles")
        rules.append(_Rule(compiled, f"it matches “{pattern}” under ignoreFiles in {file_name}"))
    return rules


def _excluded_from(mount: Table) -> list[str]:
    """Returns the patterns that a mount leaves out, from Hugo's folder."""
    patterns = patterns_under("excludeFiles", mount)
    patterns += [pattern.removeprefix("! ") for pattern in patterns_under("files", mount) if pattern.startswith("! ")]
    source = as_folder(mount.get("source"))
    # Hugo's ** crosses folders even when it is joined to a name, as in **.md.
    return [source + re.sub(r"\*\*(?=[^/])", "**/*", pattern.lstrip("/")) for pattern in patterns]
