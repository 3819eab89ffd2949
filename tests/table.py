"""A campaign on disk, driven through the command line as a GM would."""

import io
import json
import re
from contextlib import redirect_stderr, redirect_stdout
from html import unescape
from textwrap import dedent
from typing import NamedTuple

from journal.cli.main import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    def _places(self, severity):
        return re.findall(rf"^.*?saga[/\\](?:content[/\\])?(.+?:\d+):\d+: {severity}: ", self.err, re.MULTILINE)

    @property
    def errors(self):
        """Each as `path:line`."""
        return self._places("error")

    @property
    def warnings(self):
        return self._places("warning")


def journal(*arguments):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
    return Run(status, *(stream.buffer.getvalue().decode() for stream in (out, err)))


def session_log(events):
    lines = [line.strip() for line in events.strip().splitlines()]
    return "---\nevents:\n" + "".join(f"  - {line}\n" for line in lines) + "---"


def files_in(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def visible_text(html):
    html = re.sub(r"(?s)<(script|style)\b.*?</\1>", "", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


class Campaign:
    def __init__(self, root):
        self.root, self.content, self.out = root, root / "content", root / "site"
        self.content.mkdir(parents=True, exist_ok=True)

    def write(self, files):
        """Paths are under content/; `../themes/…` leads beside it."""
        for part in re.split(r"(?m)^>>> ", dedent(files))[1:]:
            path, _, text = part.partition("\n")
            self.put(path, text.rstrip("\n") + "\n")
        return self

    def put(self, path, data):
        file = self.content / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data.encode() if isinstance(data, str) else data)
        return self

    def run(self, command, *options):
        return journal(command, self.root, *options)

    def build(self):
        """A build that must succeed."""
        run = self.run("build")
        assert run.status == 0, run.err
        return run

    def refusal(self):
        """A build that must fail, and write nothing."""
        before = files_in(self.out)
        run = self.run("build")
        assert run.status == 1, run.out
        assert files_in(self.out) == before
        return run

    def site(self):
        self.build()
        return files_in(self.out)

    def html(self, page):
        return self.site()[page].decode()

    def text(self, page):
        return visible_text(self.html(page))

    def ledgers(self, *options):
        run = self.run("ledger", "--format", "json", *options)
        assert run.status == 0, run.err
        return {character["name"]: character for character in json.loads(run.out)["characters"]}

    def sheet(self, name, *options):
        return self.ledgers(*options)[name]["sheet"]

    def rows(self, name, account="xp"):
        return [row for row in self.ledgers()[name]["entries"] if row["account"] == account]

    def totals(self, key="xp"):
        return {name: character["sheet"].get(key) for name, character in self.ledgers().items()}
