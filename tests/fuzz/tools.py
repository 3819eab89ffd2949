"""The settings files of Hugo, Jekyll, MkDocs, Quartz and Logseq."""

import json

from journal.source.files import Source, Sources, ToolFile
from journal.source.tools.hiding import OtherTools
from journal.source.tools.settings_files import tool_of
from tests.fuzz.slips import joined, with_slips

# In each file, @ stands for any value and PATH for a path or a pattern in quotes.
HUGO = ["ignoreFiles: [PATH]", "cascade: [{draft: true, target: {path: PATH}}]", "contentDir: @", "cascade: @"]
MOUNTS = ["module: {mounts: [{source: PATH, excludeFiles: [PATH], files: @}]}", "module: @", "<<: @", "title: @"]
FILES = {
    "hugo.yaml": [*HUGO, *MOUNTS],
    "hugo.toml": [
        "ignoreFiles = [PATH]",
        "contentDir = @",
        "[[cascade]]\ndraft = true\ntarget.path = PATH",
        "title = @",
    ],
    "hugo.json": ['{"ignoreFiles": [PATH], "cascade": @, "title": @}'],
    "config/_default/cascade.yaml": ["- {draft: true, target: @}", "- @", "build: {render: @}"],
    "_config.yml": [
        *["exclude: [PATH]", "include: @", "source: @", "collections: {a: {output: @}}", "collections: @", "<<: @"],
        "defaults: [{scope: {path: PATH}, values: {published: false}}]",
    ],
    "mkdocs.yml": ["exclude_docs: PATH", "draft_docs: @", "docs_dir: content", "docs_dir: @", "theme: @", "@: @"],
    "quartz.config.ts": ["ignorePatterns: [PATH, PATH],", "ignorePatterns: @,", "pageTitle: @,", "/* @ */", "// @"],
    "quartz.config.yaml": ["configuration: {ignorePatterns: [PATH]}", "configuration: @", "plugins: @"],
    "logseq/config.edn": [":hidden [PATH PATH]", ":hidden @", ":preferred-language @", "; @"],
}
PATH_PARTS = [
    *["a", "content/", "villains", "/", "/", ".md", "*", "**", "?", ".", "..", "!", "\\", " ", "^", "$", "é", "\0"],
    *["[", "]", "[z-a]", "[[:digit:]]", "(", ")", "(?i)", "(.*)*", "(a|.)+", "!(", "*(", "|", "+", "\\z", "\\p{L}"],
    *["{", "}", "{a,b}", "{1..99999}", "{99999999999}"],
]
VALUES = [
    "true",
    "0",
    "null",
    "",
    "[]",
    "{}",
    "[[1]]",
    "{a: [b]}",
    "&a [*a]",
    "&b {<<: *b}",
    "*c",
    "!!set {a}",
    "1e999",
]
FRONT_MATTER = ["cascade: @", "cascade: {draft: true, target: {path: PATH}}", "headless: @", "build: @", "<<: @"]
NOTES = ["content/villains/The Count of the Long Marsh and his many aides.md", "content/a/b.md", "_a/b.md", "docs/a.md"]


def make(random):
    name = random.choice(list(FILES))
    index = f"---\n{_filled(random, FRONT_MATTER)}\n---\n" if random.random() < 0.2 else ""
    return name, _filled(random, FILES[name]), random.choice(["content/a/index.md", "content/_index.md"]), index


def _filled(random, lines):
    text = "\n".join(random.sample(lines, random.randint(1, min(3, len(lines)))))
    while "@" in text:
        text = text.replace("@", random.choice([*VALUES, "PATH", "[PATH]"]), 1)
    while "PATH" in text:
        text = text.replace("PATH", json.dumps(joined(random, PATH_PARTS, 4)), 1)
    return with_slips(random, text)


def check(name, settings, index_path, index):
    texts = {path: Source(path, b"Text") for path in NOTES} | {index_path: Source(index_path, index.encode())}
    file = ToolFile(tool_of(name).tool, Source(name, settings.encode()), "/saga", "", "")
    tools = OtherTools(Sources("saga", texts, {}, {}, {}, tool_files=[file]).inventory(), lambda _: False)
    assert tools.tools or tools.problems, "The settings were passed over in silence."
    for problem in tools.problems:
        text = {name: settings, index_path: index}[problem.path]
        assert 1 <= problem.line <= len(text.splitlines()) + 2
        assert problem.severity == "error"
        assert problem.hint
    for path in [*texts, "content/a/", "content/a/map.png"]:
        assert isinstance(tools.reason(path), str)
