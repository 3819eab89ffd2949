"""Tells whether a public repository, which free GitHub Pages needs, would show a campaign's secrets to its players."""

import hashlib
from collections.abc import Iterator

from journal.build import Build
from journal.notes.secrets.comments import find_comments
from journal.publish.git import scratch_repository
from journal.publish.target import Target
from journal.source.files import NOTE_SUFFIXES, Sources, name_of
from journal.source.folder import Folder
from journal.source.kinds import KEY_FILE
from journal.source.walk import Walk
from journal.text import natural, without_logins

_IN_ANY_REPOSITORY = ("readme.md", "index.md", "license.md")


def files_with_secrets(build: Build, folder: Folder) -> list[str]:
    """Returns the paths of the files that may hold a secret. In case of doubt, a file counts."""
    settings, library = build.campaign.settings, build.campaign.library
    found = {*library.withheld, *(path for path, note in library.notes.items() if note.passages)}
    for path, source in build.sources.texts.items():
        could_hold_comments = path.lower().endswith(NOTE_SUFFIXES) or path == settings.path
        if could_hold_comments and any(find_comments(source.data.decode(errors="replace"))):
            found.add(path)
    for path in (*build.sources.attachments, *_every_file(folder)):
        # Another tool also leaves out its own files, such as mkdocs.yml, and those are no secret.
        if library.secret_paths.reason(path) and not library.secret_paths.is_secret_only_by_inference(path):
            found.add(path)
        if name_of(path).startswith(KEY_FILE):  # This takes in a backup, such as players.key.bak.
            found.add(path)
    if build.sources.keys:
        found.add(build.sources.keys.path)
    has_password = settings.publish_to.startswith("http") and without_logins(settings.publish_to) != settings.publish_to
    if settings.secret or has_password:
        found.add(settings.path)
    return sorted(found, key=lambda path: (path == settings.path, natural(path), path))


def _every_file(folder: Folder) -> Iterator[str]:
    """Yields every file's path, also of those that no build reads, like prep/plot.docx or one beside content/."""
    for top, prefix in {folder.root: "../", folder.content: ""}.items():
        left_out = (folder.content, top / "themes", top / "layouts")
        for file in Walk(top, folder.out, left_out):
            yield prefix + file.path


def source_held_by(target: Target, sources: Sources, with_secrets: list[str]) -> str:
    """Returns the path of a source that a branch of the target holds or once held, known by its bytes or its name."""
    with scratch_repository() as git:
        remote = ("-c", f"remote.target.url={target.address}")
        git.text(*remote, "fetch", "--quiet", "--no-tags", "--filter=blob:none", "target", "refs/heads/*:refs/held/*")
        held = git.changes("--all")
    blobs = {_blob_id(source.data) for source in sources.texts.values() if source.data.strip()}
    distinctive = [*(path for path in sources.texts if "/" in path or path.endswith((".yaml", ".yml"))), *with_secrets]
    names = {path.removeprefix("../").lower() for path in distinctive}.difference(_IN_ANY_REPOSITORY)
    return next((path for path, blob in held if blob in blobs or names.intersection(_endings(path.lower()))), "")


def _blob_id(data: bytes) -> str:
    """Returns the id that git gives to a file with these bytes."""
    return hashlib.sha1(b"blob %d\0%b" % (len(data), data), usedforsecurity=False).hexdigest()


def _endings(path: str) -> list[str]:
    """Returns each ending of a path: `a/b/c.md`, `b/c.md` and `c.md` for `a/b/c.md`."""
    parts = path.split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]
