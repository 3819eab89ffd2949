"""`journal publish`, with real git and local bare repositories. The other test_publish modules borrow this set-up."""

import os
import subprocess
import threading
from contextlib import contextmanager
from html.parser import HTMLParser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.error import HTTPError
from urllib.parse import unquote, urldefrag, urljoin
from urllib.request import ProxyHandler, build_opener

import pytest
from PIL import Image

from tests.table import files_in

SAGA = """
>>> campaign.yaml
party: [Ana, Bo]
>>> sessions/1.md
---
date: 2026-03-14
xp: 300
---
They met [[Mira]].
>>> people/Mira.md
A ferrywoman.
"""
HTTPS, SSH = "https://github.com/me/saga.git", "git@github.com:me/saga.git"


def git(*arguments):
    identity = ("-c", "user.name=Dana", "-c", "user.email=dana@example.org")
    return subprocess.run(["git", *identity, *map(str, arguments)], check=True, capture_output=True).stdout


def commit_all(folder):
    git("-C", folder, "init", "--initial-branch=main")
    git("-C", folder, "add", "--all")
    git("-C", folder, "commit", "--message=Notes")


class Remote:
    def __init__(self, place):
        self.place = place
        git("init", "--bare", place)

    def git(self, *arguments):
        return git(f"--git-dir={self.place}", *arguments)

    def refs(self):
        return self.git("for-each-ref").decode()

    def history(self, branch="gh-pages"):
        return self.git("rev-list", branch).split()

    def file(self, path):
        return self.git("cat-file", "blob", f"gh-pages:{path}")

    def paths(self):
        return set(self.git("ls-tree", "-r", "--name-only", "gh-pages").decode().splitlines())

    def files(self):
        return {path: self.file(path) for path in self.paths()}

    def answer_to(self, *addresses):
        for address in addresses:
            git("config", "--global", "--add", f"url.{self.place.as_uri()}.insteadOf", address)

    def edit(self, path, text, *options):
        """Someone else's commit to the published branch. With no text, it deletes the file."""
        clone = self.place.with_name(f"clone-{self.history()[0].decode()}")
        git("clone", "--branch=gh-pages", self.place, clone)
        (clone / path).unlink() if text is None else (clone / path).write_bytes(text.encode())
        git("-C", clone, "add", "--all")
        git("-C", clone, "commit", *(options or ["--message=An edit"]))
        git("-C", clone, "push", "--force")


@pytest.fixture(name="remote")
def remote_fixture(tmp_path, monkeypatch):
    """An empty repository, and a git that has no settings, no identity and no way off this computer."""
    for name in [name for name in os.environ if name.startswith(("GIT_", "SSH_ASKPASS"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "file")
    monkeypatch.setenv("GIT_TERMINAL_PROMPT", "0")
    git("config", "--global", "user.useConfigOnly", "true")
    return Remote(tmp_path / "site.git")


@pytest.fixture(name="saga")
def saga_fixture(campaign, remote):
    return campaign(SAGA)


def publish(saga, to, *options):
    run = saga.run("publish", "--to", getattr(to, "place", to), *options)
    assert run.status == 0, run.err
    return run.out


def refused(saga, remote, *options):
    before = remote.refs()
    run = saga.run("publish", *(options or ("--to", remote.place)))
    assert run.status == 1, run.out
    assert remote.refs() == before
    return run.err


@contextmanager
def serving(answer):
    """A server on this computer. `answer` gives a path's status, headers and body."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, headers, body = answer(self.path)
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_it_pushes_the_site_and_nothing_else(saga, remote):
    saga.write(">>> prep/plot.md\nMira is the lich.")
    before = files_in(saga.root)
    out = publish(saga, remote)
    assert files_in(saga.root) == before
    built = {path: data for path, data in saga.site().items() if not path.startswith(".")}
    assert remote.files() == built | {".nojekyll": b""}
    assert len(remote.history()) == len(remote.refs().splitlines()) == 1
    assert "withheld 1 note" in out


def test_a_later_publish_holds_the_whole_site_whatever_happened_to_the_branch(saga, remote, tmp_path):
    def site():
        return {path: data for path, data in saga.site().items() if not path.startswith(".")} | {".nojekyll": b""}

    publish(saga, remote)
    publish(saga.write(">>> people/Mira.md\nShe rows."), remote)
    assert remote.files() == site()
    remote.edit("people/mira.html", "Defaced.")
    remote.edit("index.html", None)
    publish(saga, remote, "--replace")
    assert remote.files() == site()
    other = Remote(tmp_path / "other.git")
    publish(saga, other)
    assert other.files() == site()


def test_a_dry_run_does_not_count_as_published(saga, remote):
    publish(saga, remote)
    publish(saga.write(">>> people/Mira.md\nShe rows."), remote, "--dry-run")
    publish(saga, remote)
    assert b"She rows." in remote.file("people/mira.html")


def test_retracted_text_leaves_no_history(saga, remote):
    publish(saga.write(">>> people/Lich.md\nThe phylactery is the ferry."), remote)
    out = publish(saga.write(">>> people/Lich.md\n---\nsecret: true\n---\nThe phylactery is the ferry."), remote)
    assert len(remote.history()) == 1
    assert b"phylactery" not in remote.git("log", "--all", "--patch", "--text")
    assert "Taken down:\n  people/lich.html\n" in out


def test_it_lists_only_what_is_newly_public(saga, remote):
    assert "  people/mira.html\n" in publish(saga, remote)
    Image.new("RGB", (8, 8)).save(saga.content / "map.png")
    out = publish(saga.write(">>> people/Tom.md\n![[map.png]]\n>>> people/Mira.md\nShe rows."), remote)
    assert "Newly public:\n  map.png\n  people/tom.html\n      Tom\nChanged:\n  Mira\nSending" in out


def test_it_ends_with_the_address_and_names_the_pages_setting_once(saga, remote):
    remote.answer_to(HTTPS)
    first = publish(saga, HTTPS)
    assert "https://github.com/me/saga/settings/pages" in first
    assert "“Deploy from a branch”, then gh-pages and / (root)" in first
    second = publish(saga.write(">>> people/Tom.md\nHi."), HTTPS)
    assert "Deploy from a branch" not in second
    assert first.endswith(" https://me.github.io/saga/\n") and second.endswith(" https://me.github.io/saga/\n")


@pytest.mark.parametrize(
    ("address", "url"),
    [
        (SSH, "https://me.github.io/saga/"),
        ("ssh://git@ssh.github.com:443/me/saga.git", "https://me.github.io/saga/"),
        ("git@github-games:me/saga", "https://me.github.io/saga/"),
        ("https://www.GitHub.com/Me/Our.Saga/", "https://me.github.io/Our.Saga/"),
        ("git@github.com:Me/me.github.io.git", "https://me.github.io/"),
        ("https://github.com/me/you.github.io", "https://me.github.io/you.github.io/"),
    ],
)
def test_the_url_comes_from_a_github_address(saga, remote, address, url):
    remote.answer_to(address)
    assert publish(saga, address).endswith(f" {url}\n")
    assert f'"{url}sessions/1.html"'.encode() in remote.file("feed.xml")


def test_another_host_gives_no_url(saga, remote):
    remote.answer_to("https://github.com.example.org/me/saga")
    assert "address is not known" in publish(saga, "https://github.com.example.org/me/saga")


def test_the_settings_give_the_target_and_the_url(saga, remote):
    remote.answer_to(SSH)
    run = saga.write(f">>> campaign.yaml\nparty: [Ana]\npublish-to: {SSH}\nurl: https://example.org/s").run("publish")
    assert run.out.endswith(" https://example.org/s/\n")
    assert b"github.io" not in remote.file("feed.xml")


def test_a_domain_set_on_github_is_kept_and_gives_the_address(saga, remote):
    remote.answer_to(HTTPS)
    publish(saga, HTTPS)
    remote.edit("CNAME", "old.example.org")
    remote.edit("CNAME", "saga.example.org")
    for text in ("Hi.", "Hello."):
        assert publish(saga.put("Tom.md", text), HTTPS).endswith(" https://saga.example.org/\n")
        assert remote.file("CNAME") == b"saga.example.org"
        assert b"https://saga.example.org/sessions/1.html" in remote.file("feed.xml")
        assert len(remote.history()) == 1
    remote.edit("CNAME", None)
    assert publish(saga, HTTPS).endswith(" https://me.github.io/saga/\n")
    assert "CNAME" not in remote.paths()


def test_a_cname_kept_with_the_campaign(saga, remote):
    assert publish(saga.put("CNAME", "saga.example.org\r\n"), remote).endswith(" https://saga.example.org/\n")
    assert remote.file("CNAME") == b"saga.example.org\n"
    saga.write(">>> campaign.yaml\nparty: [Ana]\nurl: https://me.github.io/saga/")
    assert "url in campaign.yaml says otherwise" in publish(saga, remote)
    assert "does not hold a domain" in refused(saga.put("CNAME", "ask Dana"), remote)


def test_an_unchanged_site_is_not_pushed(saga, remote, monkeypatch):
    publish(saga, remote)
    before = files_in(remote.place)
    monkeypatch.setattr("time.time", lambda: 2_000_000_000)
    assert "Nothing has changed" in publish(saga.write(">>> prep/plot.md\nA new secret."), remote)
    assert files_in(remote.place) == before


def test_a_dry_run_pushes_and_writes_nothing(saga, remote, tmp_path):
    before = sorted(tmp_path.rglob("*")), files_in(tmp_path)
    out = publish(saga, remote, "--dry-run")
    assert (sorted(tmp_path.rglob("*")), files_in(tmp_path)) == before
    assert "Would be newly public:" in out and "  people/mira.html\n" in out and "nothing was pushed" in out


def test_another_branch_leaves_the_first_alone(saga, remote):
    publish(saga, remote)
    first = remote.history()
    assert "then players/site and" in publish(saga.put("Tom.md", "Hi."), remote, "--branch", "players/site")
    assert remote.history() == first != remote.history("players/site")


def test_a_campaign_with_errors_is_refused(saga, remote):
    err = refused(saga.write(">>> sessions/2.md\n---\nevents: [{awrd: 5}]\n---"), remote)
    assert "2.md:2:" in err and err.endswith("Nothing was published: 1 error.\n")


def test_a_mistake_in_a_template_is_refused(saga, remote):
    err = refused(saga.write(">>> ../themes/parchment/templates/note.html\n{{ no_such_thing }}"), remote)
    assert "note.html:1:" in err and "Nothing was published" in err


class Links(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name in ("href", "src"):
                self.found.append(value)
            elif name == "srcset":
                self.found += [choice.split()[0] for choice in value.split(",")]


def test_every_link_and_the_404_page_work_under_a_subpath(saga, remote):
    Image.new("RGB", (1800, 900)).save(saga.content / "map.png")
    saga.write(">>> places/far/Old Mill.md\n![[map.png]] [[Mira]] [one](/sessions/1.html) #ruin")
    remote.answer_to(HTTPS)
    publish(saga, HTTPS)
    files, home = remote.files(), "https://me.github.io/saga/"

    def as_pages_does(path):
        name = unquote(path.partition("?")[0] + "index.html" * path.endswith("/")).removeprefix("/saga/")
        return (200, {}, files[name]) if name in files else (404, {}, files["404.html"])

    client = build_opener(ProxyHandler({}))
    with serving(as_pages_does) as host:
        root = f"http://{host}/saga/"
        lost = f"{root}no/such/page.html"
        with pytest.raises(HTTPError, match="404") as missing:
            client.open(lost)
        pages = {root + path: data for path, data in files.items() if path.endswith(".html")}
        pages[lost] = missing.value.read()
        links = {
            page: {urldefrag(urljoin(page, link.replace(home, root))).url for link in Links(data.decode()).found}
            for page, data in pages.items()
        }
        assert {root, f"{root}index.html"} & links[lost]
        own = {link for found in links.values() for link in found if not link.startswith("data:")} - {lost}
        assert {f"{root}people/mira.html", f"{root}map.png"} <= own
        for link in own:
            assert link.startswith(root)
            assert client.open(link).status == 200
