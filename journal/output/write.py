"""Writes a site to its folder: all of it or nothing, and never at the cost of a file that no build wrote."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from journal.cache.store import Cache
from journal.hashing import stamp_of
from journal.output.manifest import files_that_look_built, manifest_of, read_manifest
from journal.problems import Stop
from journal.project import Project
from journal.site.files import Site
from journal.source.files import folder_of
from journal.source.folder import Folder
from journal.source.kinds import MANIFEST

_STAGING = ".journal-staging-"
_ELSEWHERE = "Choose another folder with --out."

# Each address has the key of the job that made its file, and the stamp that the file then had.
_Records = dict[str, tuple[str, str]]


class Written(NamedTuple):
    is_first: bool
    changed: int
    deleted: int


class _EarlierFiles(NamedTuple):
    """Holds the files that earlier builds left in the output folder."""

    ours: set[str]  # A build may replace or delete these.
    doubtful: set[str]  # These look like a build's, but nothing proves it.
    is_first: bool = False


def write_site(project: Project, site: Site) -> Written:
    """Writes the site. Call it inside `output_lock`. Raises `Stop`, or `ProblemFound` for a template's mistake."""
    out = project.folder.out
    existed = os.path.lexists(out)
    try:
        _check_output_folder(project.folder)
        return _write(project, site, out / f"{_STAGING}{os.getpid()}")
    except OSError as failure:
        hint = "Make room or check your permissions, then build again."
        raise Stop(f"the site could not be written to {out}: {failure.strerror or failure}", hint) from None
    finally:
        if not existed:
            with suppress(OSError):
                out.rmdir()


def _write(project: Project, site: Site, staging: Path) -> Written:
    out = project.folder.out
    cache = Cache("written", out)
    records: _Records = cache.load(["files"]).get("files", {})
    earlier = _earlier_files(out, records)
    keys = {address: job.key for address, job in site.items()}
    stale = earlier.ours - keys.keys()
    # A page that is left behind may show what has since become secret, so it cannot be passed over.
    if left_behind := earlier.doubtful - keys.keys():
        raise _cannot_tell(out, min(left_behind))
    _check_inner_folders(out, keys.keys() | stale, stale)
    to_make = [address for address, key in keys.items() if records.get(address) != (key, _stamp(out, address))]

    _remove_staging_folders(out)  # A build that was killed leaves one.
    try:
        staging.mkdir(parents=True)
        staged = _stage(project.make_all(site, to_make), out, staging, earlier)
        _move_into_place(out, staging, staged, set(keys), stale)
    finally:
        _remove_staging_folders(out)

    if to_make or stale:
        records.update({address: (keys[address], _stamp(out, address)) for address in to_make})
        cache.save({"files": {address: records[address] for address in keys}})
        cache.keep_only(["files"])
    return Written(earlier.is_first, len(staged), len(stale))


def _check_output_folder(folder: Folder) -> None:
    out = folder.out
    if any(kept.is_relative_to(out) for kept in (folder.content, folder.root / "themes")):
        raise Stop(f"{out} holds the campaign's own files, so the site cannot go there", _ELSEWHERE)
    # Links in this path are already followed, so one that remains is a loop.
    for place in (*reversed(out.parents), out):
        if place.is_symlink():
            raise Stop(f"{place} is a link that leads back to itself", f"Remove it. Or: {_ELSEWHERE}")
    if out.exists() and not out.is_dir():
        raise Stop(f"{out} is a file, so the site cannot go there", _ELSEWHERE)
    _check_is_file_or_absent(out / MANIFEST)


def _check_is_file_or_absent(place: Path) -> None:
    if os.path.lexists(place) and not place.is_file():
        raise Stop(f"the site needs {place}, but what is there is not an ordinary file", "Move it away.")


def _check_inner_folders(out: Path, addresses: set[str], stale: set[str]) -> None:
    folders = {PurePosixPath(folder) for folder in {folder_of(address) for address in addresses}}
    for folder in sorted(folders.union(*(folder.parents for folder in folders))):
        place = out / folder
        # The second test finds the junctions of Windows.
        if place.is_symlink() or place.resolve() != place:
            raise Stop(f"{place} is a link, and a build does not write through links", "Remove it.")
        if place.exists() and not place.is_dir() and str(folder) not in stale:
            raise Stop(f"the site needs a folder at {place}, but a file is there", "Move it away.")


def _earlier_files(out: Path, records: _Records) -> _EarlierFiles:
    """Finds what earlier builds wrote: from the manifest or, if that is lost, from the cache's records."""
    listed = read_manifest(out)
    if listed is not None:
        return _EarlierFiles(listed, set())
    unchanged = {address for address, (_, stamp) in records.items() if stamp and stamp == _stamp(out, address)}
    if unchanged and unchanged == records.keys():
        # Nothing has built here since the records were made, so they are complete.
        return _EarlierFiles(unchanged, set())
    doubtful = files_that_look_built(out) - unchanged
    if unchanged or doubtful or (out / MANIFEST).exists():
        return _EarlierFiles(unchanged, doubtful)
    if other := next(out.glob("[!.]*"), None):
        raise Stop(f"{out} holds files that no build wrote, such as {other.name}", f"Empty it. Or: {_ELSEWHERE}")
    return _EarlierFiles(set(), set(), is_first=True)


def _cannot_tell(out: Path, address: str) -> Stop:
    return Stop(
        f"{out / MANIFEST} is missing or damaged, so a build cannot tell whether {address} is its own file or yours",
        f"Move any files of your own out of {out}, delete that folder, and build again.",
    )


def _stage(files: Iterable[tuple[str, bytes]], out: Path, staging: Path, earlier: _EarlierFiles) -> dict[str, Path]:
    """Writes each file that differs from the one in place to the staging folder, and returns where each is."""
    staged: dict[str, Path] = {}
    for address, data in files:
        place = out / address
        if os.path.lexists(place):
            _check_is_file_or_absent(place)
            if _holds(place, data):
                continue
            if address in earlier.doubtful:
                raise _cannot_tell(out, address)
            if address not in earlier.ours:
                raise Stop(f"the site needs {place}, but no build wrote the file that is there", "Move it away.")
        staged[address] = staging / str(len(staged))
        staged[address].write_bytes(data)
    return staged


def _move_into_place(out: Path, staging: Path, staged: dict[str, Path], wanted: set[str], stale: set[str]) -> None:
    # New files are listed before they are in place, so that the next build can clear up if this one is killed.
    _write_manifest(out, staging, wanted | stale)
    for address in stale:
        _delete(out, address)
    for folder in {folder_of(address) for address in staged}:
        (out / folder).mkdir(parents=True, exist_ok=True)
    for address, file in staged.items():
        file.replace(out / address)
    _write_manifest(out, staging, wanted)


def _remove_staging_folders(out: Path) -> None:
    for folder in out.glob(f"{_STAGING}*"):
        if folder.is_dir():
            shutil.rmtree(folder, ignore_errors=True)


def _stamp(out: Path, address: str) -> str:
    try:
        return stamp_of(f"{out}/{address}")
    except OSError:
        return ""


def _holds(file: Path, data: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(data) and file.read_bytes() == data


def _write_manifest(out: Path, staging: Path, addresses: set[str]) -> None:
    listing = manifest_of(addresses)
    if not _holds(out / MANIFEST, listing):
        (staging / MANIFEST).write_bytes(listing)
        (staging / MANIFEST).replace(out / MANIFEST)


def _delete(out: Path, address: str) -> None:
    """Deletes a file, and the folders that this leaves empty."""
    file = out / address
    if file.is_file():
        file.unlink()
    with suppress(OSError):  # The first folder that is not empty ends the loop.
        for folder in file.relative_to(out).parents[:-1]:
            (out / folder).rmdir()
