"""What another tool hides is hidden here. In each site, "hush" marks a hidden note and "seen" a public one."""

import re
import shutil
import subprocess

import pytest

from journal.source.folder import Folder
from journal.source.tools.hiding import OtherTools
from tests.table import files_in, journal


def page(path, word, front_matter="layout: none"):
    return f">>> {path}\n---\n{front_matter}\n---\n{word}-{re.sub(r'[^a-z0-9]', '', path.lower())}-\n"


def pages(seen="", hush=""):
    return "".join([*(page(path, "seen") for path in seen.split()), *(page(path, "hush") for path in hush.split())])


HUGO_LAYOUTS = ">>> layouts/_default/single.html\n{{.Content}}\n>>> layouts/_default/list.html\n{{.Content}}\n"
VILLAINS = pages("content/town.md", "content/villains/orlo.md")
HUGO = {
    "toml": ">>> hugo.toml\nignoreFiles = ['villains/']\n" + VILLAINS,
    "yaml": ">>> hugo.yaml\nignorefiles: ['content/villains']\n" + VILLAINS,
    "json": '>>> config.json\n{"ignoreFiles": ["orlo\\\\.md$"]}\n' + VILLAINS,
    "folder": ">>> config/_default/hugo.toml\nignoreFiles = ['villains']\n" + VILLAINS,
    "mount": ">>> hugo.toml\n[[module.mounts]]\nsource = 'content'\ntarget = 'content'\nexcludeFiles = 'villains/**'\n"
    + VILLAINS,
    "site cascade": ">>> hugo.toml\n[[cascade]]\ndraft = true\n[cascade.target]\npath = '/villains/**'\n" + VILLAINS,
    "contentDir": ">>> hugo.toml\ncontentDir = 'notes'\n" + pages("notes/town.md", "plans.md"),
    "flags": ">>> hugo.toml\n"
    + page("content/a.md", "hush", "headless: true")
    + page("content/b.md", "hush", "build: {render: never}")
    + page("content/c.md", "hush", "build: {render: link}")
    + page("content/d.md", "seen", "build: {list: never}")
    + page("content/e.md", "hush", "publishDate: 2999-01-01")
    + page("content/f.md", "hush", "expiryDate: 2001-01-01"),
    "bundles": ">>> hugo.toml\n"
    + page("content/crypt/index.md", "hush", "draft: true")
    + page("content/lore/_index.md", "hush", "draft: true")
    + pages("content/lore/ebb.md", "content/crypt/key.md content/crypt/deep/door.md"),
    "cascade": ">>> hugo.toml\n"
    + page("content/foes/_index.md", "hush", "cascade: {draft: true}")
    + page("content/foes/known.md", "seen", "draft: false")
    + page("content/foes/met/_index.md", "seen", "cascade: {draft: false}")
    + page("content/lore/_index.md", "seen", "cascade: [{build: {render: never}, target: {path: '/lore/old/**'}}]")
    + page("content/lore/alone.md", "hush", "cascade: {draft: true}")
    + pages("content/foes/met/hob.md content/lore/ebb.md", "content/foes/orlo.md content/lore/old/war.md"),
}
JEKYLL = {
    "exclude": ">>> _config.yml\nexclude: [villains, '*.plot.md', lore/old/]\n"
    + pages("town.md lore/villains/hob.md", "villains/orlo.md villains-2.md lore/a.plot.md lore/old/war.md"),
    "underscores": ">>> _config.yml\ninclude: [_pages]\ncollections:\n  places: {output: true}\n  plots: {}\n"
    + pages("_pages/a.md _places/mill.md _posts/2020-03-14-a.md", "_plots/a.md _twist.md _places/_b.md a/_c/d.md"),
    "listed collections": ">>> _config.yaml\ncollections: [plots]\n" + pages("town.md", "_plots/a.md"),
    "collections_dir": ">>> _config.yml\ncollections_dir: all\ncollections: {places: {output: true}}\n"
    + pages("all/_places/mill.md", "_places/weir.md"),
    "source": ">>> _config.yml\nsource: web\nexclude: [villains]\n" + pages("web/a.md", "b.md web/villains/c.md"),
    "defaults": ">>> _config.yml\ncollections: {foes: {output: true}}\n"
    "defaults: [{scope: {path: '', type: foes}, values: {published: false}}]\n"
    + pages("town.md", "_foes/orlo.md")
    + page("_foes/known.md", "seen", "published: true"),
}
MKDOCS = {
    "patterns": ">>> mkdocs.yml\nsite_name: Saga\nexclude_docs: |\n  foes/  \n  *.plot.md\n  !open.plot.md\n"
    "draft_docs: /soon.md\n"
    + pages("docs/a/soon.md docs/open.plot.md", "plans.md docs/a/foes/orlo.md docs/b.plot.md docs/soon.md"),
    "docs_dir": ">>> mkdocs.yaml\nsite_name: !ENV [NAME, Saga]\ndocs_dir: ./wiki/\n" + pages("wiki/a.md", "docs/b.md"),
    "inherited": ">>> mkdocs.yml\nINHERIT: base.yml\n>>> base.yml\nsite_name: Saga\nexclude_docs: foes/\n"
    + pages("docs/a.md", "docs/foes/orlo.md"),
}
OTHERS = {
    "Quartz": ">>> quartz.config.ts\n// ignorePatterns: old,\nconst config = {baseUrl: 'https://a.example',\n"
    "  ignorePatterns: [\n 'Foes', // 'lore',\n \"**/*.{plot,clue}.md\", `My Tasks.md`,\n]}\n"
    ">>> content/.gitignore\nlocal/\n"
    + pages("content/lore/Foes/a.md", "content/Foes/b.md content/lore/c.clue.md content/local/d.md")
    + page("content/e.md", "hush", "password: eel"),
    "Quartz in YAML": ">>> quartz.config.yaml\nconfiguration: {ignorePatterns: [villains, '!(*.md)']}\n" + VILLAINS,
    "Quartz's opt-in": ">>> quartz.config.ts\nfilters: [Plugin.ExplicitPublish()]\n" + pages("", "content/a.md"),
    "Logseq": '>>> logseq/config.edn\n{;; :hidden ["/pages"]\n :hidden ["/archive"]}\n'
    + pages("pages/a.md", "logseq/bak/pages/a/1.md archive/b.md")
    + ">>> pages/c.md\ntitle:: C\npublic:: false\n\n- hush-c-\n",
    "Logseq's mark": ">>> pages/a.md\npublic:: true\n\n- seen-a-\n>>> pages/b.md\n- hush-b-\n",
    "share": page("a.md", "seen", "share: true") + page("b.md", "hush", "share: false") + pages("", "c.md"),
    "a share of treasure": page("a.md", "seen", "share: half") + pages("b.md"),
    "Excalidraw": pages("a.md", "Map.excalidraw.md") + page("Cave.md", "hush", "excalidraw-plugin: parsed"),
    "a site in a folder": ">>> docs/_config.yml\nexclude: [foes]\n" + pages("foes/a.md _b.md", "docs/foes/c.md"),
    "a site of other notes": ">>> mkdocs.yml\nsite_name: Manual\n" + pages("content/a.md"),
    "another program's config": ">>> config.json\n{oops\n" + pages("a.md"),
    "a draft index without Hugo": page("lore/index.md", "hush", "draft: true") + pages("lore/a.md"),
    "a cascade in TOML": ">>> foes/_index.md\n+++\n[cascade]\ndraft = true\n+++\n" + pages("a.md", "foes/b.md"),
    "a cascade in capitals": page("foes/_index.md", "hush", "CASCADE: {draft: true}") + pages("a.md", "foes/b.md"),
    "a cascade after an unbreakable space": ">>> foes/_index.md\n\xa0\n---\ncascade: {draft: true}\n---\n"
    + pages("a.md", "foes/b.md"),
}
SITES = {
    f"{tool} {name}".strip(): files
    for tool, sites in (("Hugo", HUGO), ("Jekyll", JEKYLL), ("MkDocs", MKDOCS), ("", OTHERS))
    for name, files in sites.items()
}


@pytest.fixture
def bare(campaign):
    """Makes a folder in which paths start at the top, and not under content/."""

    def make(files):
        saga = campaign()
        saga.content.rmdir()
        saga.content = saga.root
        return saga.write(files)

    return make


def words_in(files):
    return set(re.findall(r"(?:seen|hush)-[a-z0-9]+-", b" ".join(files.values()).decode(errors="replace")))


def seen_in(files):
    return set(re.findall(r"seen-[a-z0-9]+-", files))


@pytest.mark.parametrize("name", SITES)
def test_exactly_what_the_tool_hides_is_hidden(bare, name):
    assert words_in(bare(SITES[name]).site()) == seen_in(SITES[name])


COMMANDS = {"Hugo": "hugo --quiet -d", "Jekyll": "jekyll build -q -d", "MkDocs": "mkdocs build -q -d"}


@pytest.mark.parametrize("name", [name for name in SITES if name.split()[0] in COMMANDS])
def test_the_tool_itself_agrees(bare, tmp_path, name):
    command = COMMANDS[name.split()[0]].split()
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    saga = bare(SITES[name] + (HUGO_LAYOUTS if command[0] == "hugo" else ""))
    subprocess.run([*command, tmp_path / "theirs"], cwd=saga.root, check=True, capture_output=True)
    theirs = {path: data for path, data in files_in(tmp_path / "theirs").items() if path.endswith(".html")}
    assert words_in(theirs) == seen_in(SITES[name])


def test_settings_above_the_folder_that_is_built_count(bare):
    saga = bare(MKDOCS["patterns"])
    assert journal("build", saga.root / "docs").status == 0
    assert words_in(files_in(saga.root / "docs" / "site")) == seen_in(MKDOCS["patterns"])


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("hugo.toml", "ignoreFiles = ['a"),
        ("hugo.toml", "ignoreFiles = ['(']"),
        ("hugo.json", "[1]"),
        ("_config.yml", "exclude: [a\ntitle: b: c"),
        ("_config.yml", b"title: \xff"),
        ("_config.yml", "exclude: {a: b}"),
        ("mkdocs.yml", "docs_dir: !ENV [DOCS, docs]"),
        ("quartz.config.ts", "x = {ignorePatterns: [...mine, 'a']}"),
        ("logseq/config.edn", "{:hidden #{}}"),
        ("content/foes/_index.md", "---\ncascade: [draft: true\n---"),
    ],
)
def test_settings_that_cannot_be_read_stop_the_build(bare, path, text):
    run = bare(VILLAINS).put(path, text).refusal()
    assert "hides is unknown" in run.err
    assert run.errors[0].startswith(path.removeprefix("content/"))


def test_a_log_that_a_tool_hides_is_not_dropped_in_silence(play):
    saga = play("award: 5", "award: 7").put("../_config.yml", "exclude: [content/sessions/2.md]")
    assert saga.build().warnings == ["sessions/2.md:1"]
    assert saga.totals() == {"Ana": 5, "Bo": 5}


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("hugo.toml", "title = 'Saga'\nlanguageCode = 'de'"),
        ("_config.yml", "title: Saga\nlang: de"),
        ("mkdocs.yml", "site_name: Saga\ndocs_dir: content\ntheme: {language: de}"),
        ("quartz.config.ts", 'x = {pageTitle: "Saga", locale: "de"}'),
    ],
)
def test_a_tools_title_and_language_are_known(bare, path, text):
    sources = Folder(bare(VILLAINS).put(path, text).root).read()
    tools = OtherTools(sources.inventory(), lambda _: False).tools
    assert [(tool.title, tool.language) for tool in tools] == [("Saga", "de")]


SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text>{}</text></svg>'


@pytest.mark.parametrize(("flag", "shown"), [("", {"seen-map-"}), ("private: true", set())])
def test_an_embedded_drawing_shows_its_exported_picture_unless_it_is_secret(campaign, flag, shown):
    saga = campaign(page("Map.excalidraw.md", "hush", f"excalidraw-plugin: parsed\n{flag}"))
    saga.put("town.md", "![[Map.excalidraw]]").put("Map.excalidraw.svg", SVG.format("seen-map-"))
    assert words_in(saga.site()) == shown
    assert bool(re.search(r"<img[^>]*map", saga.html("town.html"))) == bool(shown)
