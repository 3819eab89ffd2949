"""Finds the git repositories, if any, that hold a campaign's sources. They are only ever read."""

from pathlib import Path
from typing import NamedTuple

from journal.publish.git import Git
from journal.publish.target import Target
from journal.source.folder import Folder


class Repository(NamedTuple):
    own_addresses: list[Target]
    remotes: list[tuple[str, Target]]  # Each name comes with its address as typed and as git rewrites it.


def work_trees(folder: Folder) -> list[Path]:
    """Returns the repositories around the notes, nearest first. One may be inside another."""
    places = dict.fromkeys((folder.content, folder.root, *folder.root.parents, *folder.content.parents))
    return [place for place in places if (place / ".git/HEAD").is_file() or (place / ".git").is_file()]


def read_repository(top: Path) -> Repository:
    git = Git(top, f"--git-dir={top / '.git'}")
    remotes = []
    for entry in git.text("config", "--list", "-z").split("\0"):
        key, _, address = entry.partition("\n")
        if key.startswith("remote.") and key.endswith((".url", ".pushurl")):
            name, _, _ = key.removeprefix("remote.").rpartition(".")
            remotes.append((name, address))
    for line in git.text("remote", "--verbose").splitlines():
        name, _, rest = line.partition("\t")
        address, _, _ = rest.rpartition(" (")  # The line ends in (fetch) or (push).
        remotes.append((name, address))
    shared = git.text("rev-parse", "--git-common-dir")  # A linked work tree has the main one's branches.
    return Repository(
        [Target.at(str(top), top), Target.at(shared, top)],
        [(name, Target.at(address, top)) for name, address in remotes if address],
    )
