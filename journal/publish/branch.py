"""Reads the branch that holds the site, and replaces what is on it."""

import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from journal.problems import Stop
from journal.publish.git import Git, GitFailed
from journal.publish.target import Target

CNAME = "CNAME"
NO_JEKYLL = ".nojekyll"
# The commit is public, so it carries no one's name or email. This name also shows that a branch is ours.
_COMMITTER = "Campaign Journal <publish@campaign-journal.invalid>"
_MESSAGE = "Publish the players' site"
_OLD, _NEW = "refs/journal/old", "refs/journal/new"
_ELSEWHERE = "Publish to a new, empty repository, or choose another branch: --branch players"
_PATHS_NAMED = 5


class Changes(NamedTuple):
    added: list[str]
    changed: list[str]
    removed: list[str]

    @property
    def total(self) -> int:
        return len(self.added) + len(self.changed) + len(self.removed)


class Branch:
    def __init__(self, git: Git, target: Target, name: str, replace: bool) -> None:
        """Fetches the branch into `git`, a scratch repository. `replace` accepts one that someone has committed to."""
        self._git = git
        self._target = target
        self._ref = f"refs/heads/{name}"
        self.name = name
        try:
            git.text("check-ref-format", "--branch", name)
        except GitFailed:
            raise Stop(f"“{name}” cannot be a branch's name", "Leave out --branch to use gh-pages.") from None
        refs = [line.partition("\t")[2] for line in git.text("ls-remote", "--heads", "--", target.address).split("\n")]
        self.is_new = self._ref not in refs
        self.has_neighbours = bool(set(refs) - {self._ref, ""})
        self.has_foreign_commits = False
        self.published: dict[str, str] = {}  # This has git's mode, type and id for each file, by its path.
        self.committed: dict[str, str] = {}  # This has the same for the commit that is to be published.
        self._tip = ""
        if not self.is_new:
            self._fetch(replace)

    def __str__(self) -> str:
        return f"the branch {self.name} of {self._target}"

    def _fetch(self, replace: bool) -> None:
        git = self._git
        git.text("fetch", "--quiet", "--no-tags", "--", self._target.address, f"{self._ref}:{_OLD}")
        roots = git.text("rev-list", "--max-parents=0", _OLD).split()
        try:
            self._refuse_foreign_commits(roots)
        except Stop:
            if not replace or not self._began_as_site(roots):
                raise
            self.has_foreign_commits = True
        # Only from a shallow repository does git leave out the files that an unrelated commit already has there.
        (git.folder / "shallow").write_bytes("".join(f"{root}\n" for root in roots).encode())
        self._tip = git.text("rev-parse", _OLD)
        self.published = self._files_of(_OLD)

    def _refuse_foreign_commits(self, roots: list[str]) -> None:
        """Raises `Stop` if publishing would erase something that it did not put there."""
        if len(roots) > 1 or not self._names_us_as("committer", roots[0]):
            hint = f"Publishing would erase all that is on it, so it was left alone.\n{_ELSEWHERE}"
            if self._began_as_site(roots):
                hint += "\nOr, to erase it all the same, add --replace."
            raise Stop(f"{self} was not made by journal publish", hint)
        # GitHub itself commits CNAME when a domain is set, changed or removed.
        touched = sorted({path for path, _ in self._git.changes(f"{roots[0]}..{_OLD}")} - {CNAME})
        if touched:
            paths = ", ".join(touched[:_PATHS_NAMED])
            if len(touched) > _PATHS_NAMED:
                paths += "…"
            hint = (
                f"Publishing would erase their changes to {paths}\n"
                f"Copy what you need into your notes, and publish again with --replace.\nOr: {_ELSEWHERE}"
            )
            raise Stop(f"someone has committed to {self} since it was published", hint)

    def _began_as_site(self, roots: list[str]) -> bool:
        """Returns whether the branch goes back to a publish. An amended commit keeps its author."""
        return any(self._names_us_as("author", root) for root in roots)

    def _names_us_as(self, role: str, commit: str) -> bool:
        return f"\n{role} {_COMMITTER} " in self._git.text("cat-file", "commit", commit)

    def _files_of(self, ref: str) -> dict[str, str]:
        files = {}
        for entry in self._git.text("ls-tree", "-r", "-z", ref).split("\0"):
            if entry:
                blob, _, path = entry.partition("\t")
                files[path] = blob
        return files

    def contents(self, entry: str) -> bytes:
        """Returns the file that an entry of `published` or `committed` stands for."""
        return self._git.bytes("cat-file", "blob", entry.rpartition(" ")[2])

    def cname(self) -> bytes | None:
        return self.contents(self.published[CNAME]) if CNAME in self.published else None

    def commit(self, files: Iterable[tuple[str, bytes]], kept: Iterable[str]) -> Changes:
        """Makes one commit without parents, of just these files and the published ones at the paths `kept`."""
        self._git.stream("fast-import", "--quiet", "--done", pieces=self._import_commands(files, kept))
        self.committed = self._files_of(_NEW)
        old, new = self.published, self.committed
        return Changes(
            added=[path for path in new if path not in old],
            changed=[path for path in new if path in old and old[path] != new[path]],
            removed=[path for path in old if path not in new],
        )

    def _import_commands(self, files: Iterable[tuple[str, bytes]], kept: Iterable[str]) -> Iterator[bytes]:
        committer = f"committer {_COMMITTER} {int(time.time())} +0000"
        yield f"commit {_NEW}\n{committer}\ndata {len(_MESSAGE)}\n{_MESSAGE}\n".encode()
        for path in kept:
            mode, _, blob = self.published[path].split()
            yield f"M {mode} {blob} {_quoted(path)}\n".encode()
        for path, data in files:
            yield b"".join([f"M 100644 inline {_quoted(path)}\ndata {len(data)}\n".encode(), data, b"\n"])
        yield b"done\n"

    def push(self, dry_run: bool) -> None:
        """Sends the commit, unless the branch has moved since it was fetched. A dry run only tries the login."""
        options = [f"--force-with-lease={self._ref}:{self._tip}"]
        if dry_run:
            options.append("--dry-run")
        self._git.text("push", "--quiet", *options, "--", self._target.address, f"{_NEW}:{self._ref}")


def _quoted(path: str) -> str:
    return '"' + path.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
