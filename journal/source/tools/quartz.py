"""Finds what Quartz hides: `ignorePatterns`, its content's .gitignore, and with ExplicitPublish all unmarked notes."""

import re

from journal.problems import Invalid, Position
from journal.source.files import ToolFile, folders_above, name_of
from journal.source.tools.formats import (
    as_flag,
    as_list,
    as_table,
    as_text,
    errors_in,
    patterns_under,
    read_table,
)
from journal.source.tools.patterns import check_globs, gitignore_matcher, matches_glob
from journal.source.tools.tool import Tool

_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`$]*`)"""
_STRING_OR_COMMENT = re.compile(rf"(?P<string>{_STRING})|//[^\n]*|/\*[\s\S]*?\*/")
_LIST_OF_STRINGS = re.compile(rf"""["']?\s*:\s*\[((?:{_STRING}|[\s,])*)\]\s*(?:as \w+\s*)?[,}}]""")


def read_quartz(files: list[ToolFile]) -> Tool:
    patterns: list[str] = []
    ignored: list[str] = []
    tool = Tool(files[0], lambda _: "")
    for file in files:
        with errors_in(file):
            if file.source.path.endswith(".gitignore"):
                ignored.append(file.source.text())
            elif file.source.path.endswith(".ts"):
                tool = _read_script(tool, file.source.text(), patterns)
            else:
                tool = _read_yaml(tool, file, patterns)
            check_globs(patterns)
    with errors_in(files[-1]):
        is_ignored = gitignore_matcher(ignored)

    def hides(path: str) -> str:
        in_content = path.removeprefix("content/")
        if in_content and is_ignored(in_content):
            return "Quartz leaves out what .gitignore lists"
        for pattern in patterns:
            # Outside content/, only Quartz's command line says where its notes start, so any depth counts.
            if _fits(in_content, pattern) or (in_content == path and _fits(path, "**/" + pattern)):
                return f"it matches “{pattern}” under ignorePatterns in {name_of(tool.file.source.path)}"
        return ""

    return tool._replace(hides=hides)


def _fits(path: str, pattern: str) -> bool:
    pattern = pattern.removeprefix("./").strip("/")
    paths = [path]
    if "!(" not in pattern:  # "!(*.md)" means other files, and not every folder.
        paths += folders_above(path)
    return any(matches_glob(each, pattern) for each in paths if each)


def _read_yaml(tool: Tool, file: ToolFile, patterns: list[str]) -> Tool:
    """Adds the file's patterns to the list, and returns the tool with its other settings."""
    settings = read_table(file)
    configuration = as_table(settings.get("configuration"))
    patterns += patterns_under("ignorePatterns", configuration)
    plugins = [as_table(plugin) for plugin in as_list(settings.get("plugins"))]
    enabled = [as_text(plugin.get("source")) for plugin in plugins if as_flag(plugin.get("enabled")) is not False]
    return tool._replace(
        title=as_text(configuration.get("pagetitle")),
        language=as_text(configuration.get("locale")),
        only_marked=tool.only_marked or any("explicit-publish" in source for source in enabled),
    )


def _read_script(tool: Tool, script: str, patterns: list[str]) -> Tool:
    """Does for TypeScript what `_read_yaml` does for YAML. The script is never run."""
    code = _STRING_OR_COMMENT.sub(lambda part: part["string"] or "\n" * part[0].count("\n"), script)
    for key in re.finditer(r"\bignorePatterns\b", code):
        listed = _LIST_OF_STRINGS.match(code, key.end())
        if not listed:
            at = Position(code.count("\n", 0, key.start()) + 1)
            hint = 'Write it like ignorePatterns: ["private", "templates"].'
            raise Invalid(at, "“ignorePatterns” is not a plain list of paths in quotes", hint)
        patterns += map(_unquoted, re.findall(_STRING, listed[1]))
    return tool._replace(
        title=_text_of("pageTitle", code),
        language=_text_of("locale", code),
        only_marked=tool.only_marked or bool(re.search(r"\bExplicitPublish\s*\(", code)),
    )


def _text_of(key: str, code: str) -> str:
    match = re.search(rf"\b{key}\s*:\s*({_STRING})", code)
    return _unquoted(match[1]) if match else ""


def _unquoted(string: str) -> str:
    return re.sub(r"\\(.)", r"\1", string[1:-1])
