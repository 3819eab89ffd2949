"""Lays out one campaign for each tool. All three read `content/`, write `site/` and use the same addresses."""

import re
from pathlib import Path

from benchmarks.inputs.campaign import Campaign
from benchmarks.inputs.files import write_files

_HUGO_SETTINGS = """\
baseURL = "/"
publishDir = "site"
uglyURLs = true
buildFuture = true
disableKinds = ["taxonomy", "term", "rss", "sitemap"]
"""
_HUGO_PAGE = """\
<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>{{ .Title }}</title></head>
<body><nav><a href="/">{{ site.Title }}</a></nav><main><h1>{{ .Title }}</h1>%s</main></body></html>
"""
_HUGO_LIST = '<ul>{{ range %s }}<li><a href="{{ .RelPermalink }}">{{ .Title }}</a></li>{{ end }}</ul>'
# Hugo keeps no ledger. Printing the awards gives an XP edit something to show.
_HUGO_SINGLE = "{{ .Content }}{{ range .Params.events }}{{ with .award }}<p>{{ . }} XP</p>{{ end }}{{ end }}"
_MKDOCS_SETTINGS = """\
docs_dir: content
use_directory_urls: false
theme: {name: material}
"""


def write_journal(campaign: Campaign, root: Path) -> None:
    write_files(root / "content", {note.source: note.text for note in campaign.notes})
    write_files(root, {"content/campaign.yaml": f"title: {campaign.title}\nsystem: {campaign.system}\n"})


def write_hugo(campaign: Campaign, root: Path) -> None:
    _write_with_plain_links(campaign, root, ".html")
    files = {
        "hugo.toml": f'title = "{campaign.title}"\n{_HUGO_SETTINGS}',
        "layouts/index.html": _HUGO_PAGE % (_HUGO_LIST % "site.Sections"),
        "layouts/_default/list.html": _HUGO_PAGE % (_HUGO_LIST % ".Pages"),
        "layouts/_default/single.html": _HUGO_PAGE % _HUGO_SINGLE,
    }
    write_files(root, files)


def write_mkdocs(campaign: Campaign, root: Path) -> None:
    _write_with_plain_links(campaign, root, ".md")
    files = {
        "mkdocs.yml": f"site_name: {campaign.title}\n{_MKDOCS_SETTINGS}",
        "content/index.md": f"# {campaign.title}\n",
    }
    write_files(root, files)


def _write_with_plain_links(campaign: Campaign, root: Path, suffix: str) -> None:
    # Every note is one folder deep.
    links = {f"[[{note.title}]]": f"[{note.title}](../{note.stem}{suffix})" for note in campaign.notes}
    notes = {note.source: re.sub(r"\[\[.+?]]", lambda found: links[found[0]], note.text) for note in campaign.notes}
    write_files(root / "content", notes)
