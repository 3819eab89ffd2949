"""Runs git with the GM's logins and proxies, but with none of the settings that would change what is published."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory

from journal.problems import Stop

# Set inside a hook, or by hand, these would point git at the GM's own repository or hide it.
_LOCATIONS = (
    *("GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_IMPLICIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"),
    *("GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_QUARANTINE_PATH", "GIT_NAMESPACE"),
    *("GIT_SHALLOW_FILE", "GIT_GRAFT_FILE", "GIT_CONFIG", "GIT_CEILING_DIRECTORIES"),
)
# Failures are told apart by git's English words.
_ENVIRONMENT = {"LC_ALL": "C", "GIT_DEFAULT_HASH": "sha1", "GIT_DISCOVERY_ACROSS_FILESYSTEM": "1"}
_SETTINGS = (
    *(f"core.hooksPath={os.devnull}", "core.ignoreCase=false", "i18n.logOutputEncoding=UTF-8"),
    *("gc.auto=0", "maintenance.auto=false", "push.gpgSign=false", "push.pushOption="),
)
_Process = Popen[bytes]


class GitFailed(Exception):
    def __init__(self, said: str) -> None:
        super().__init__()
        self.said = said  # It may quote a password.


class Git:
    def __init__(self, folder: Path, *options: str) -> None:
        self.folder = folder
        self._options = options

    def stream(self, *arguments: str, pieces: Iterable[bytes]) -> None:
        """Runs a command that prints little. Git works on each piece of its input while the next is being made."""
        with self._running(arguments) as process:
            assert process.stdin is not None
            for piece in pieces:
                try:
                    process.stdin.write(piece)
                    process.stdin.flush()
                except OSError:  # Git has stopped reading, and its own words will say why.
                    break
            _output_of(process, b"")

    def bytes(self, *arguments: str, feed: bytes = b"") -> bytes:
        """Runs git with `feed` as its input, and returns what it prints. Raises `GitFailed` if it fails."""
        with self._running(arguments) as process:
            return _output_of(process, feed)

    @contextmanager
    def _running(self, arguments: Sequence[str]) -> Iterator[_Process]:
        settings = [part for setting in _SETTINGS for part in ("-c", setting)]
        environment = {name: value for name, value in os.environ.items() if name not in _LOCATIONS} | _ENVIRONMENT
        command = ["git", *settings, *self._options, *arguments]
        try:
            process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment)
        except FileNotFoundError:
            hint = "Install it from https://git-scm.com/downloads, open a new terminal, and try again."
            raise Stop("publishing needs git, which is not installed", hint) from None
        with process:
            try:
                yield process
            finally:
                process.kill()

    def text(self, *arguments: str, feed: str = "") -> str:
        return os.fsdecode(self.bytes(*arguments, feed=os.fsencode(feed))).rstrip("\n")

    def changes(self, *revisions: str) -> list[tuple[str, str]]:
        """Returns the path and the new blob of each file that any commit in this history touched."""
        commits = self.text("rev-list", *revisions, "--") + "\n"
        options = ("--stdin", "--root", "-r", "-m", "-z", "--no-commit-id", "--no-renames")
        fields = self.text("diff-tree", *options, feed=commits).split("\0")
        return [(path, change.split()[3]) for change, path in zip(fields[::2], fields[1::2], strict=False)]


def _output_of(process: _Process, feed: bytes) -> bytes:
    """Sends the rest of git's input, and returns what it prints. Raises `GitFailed` if it fails."""
    output, errors = process.communicate(feed)
    if process.returncode:
        raise GitFailed(errors.decode(errors="replace"))
    return output


@contextmanager
def scratch_repository() -> Iterator[Git]:
    """Makes a temporary repository. It has no work tree, so that no filter, attribute or ignore rule applies."""
    with TemporaryDirectory(prefix="journal-", ignore_cleanup_errors=True) as place:
        git = Git(Path(place), f"--git-dir={place}")
        git.text("init", "--quiet", "--bare", "--template=")
        yield git
