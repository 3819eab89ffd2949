"""Keeps the list, in the output folder, of the files that builds wrote there. Only those are ever deleted."""

import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

from journal.hashing import digest
from journal.lazy_regex import LazyRegex
from journal.site.addresses import PRIVATE_FOLDER, SEARCH_FOLDER
from journal.source.files import ATTACHMENT_SUFFIXES
from journal.source.kinds import MANIFEST
from journal.source.walk import Walk

_HEAD = "# Written by Campaign Journal, which deletes only the files listed here. Check: "
_GENERATOR = b'<meta name="generator" content="Campaign Journal">'
_ENDINGS = "|".join(re.escape(ending) for ending in (".csv", ".xml", *ATTACHMENT_SUFFIXES))
# This matches the address of a file that a page uses, alone in an attribute or as one of a list of sizes.
_USED_FILE = LazyRegex(rf'[" ]([\w./-]+(?:{_ENDINGS}))(?=[" ])')
# This matches an address that could lead out of the folder, or to a hidden file.
_UNSAFE_ADDRESS = re.compile(r"^[/.]|/\.|[\\:\0]")


def manifest_of(addresses: Iterable[str]) -> bytes:
    """Returns the text of the list, which starts with a checksum of the rest."""
    listing = "".join(f"{address}\n" for address in sorted(addresses)).encode()
    return f"{_HEAD}{digest(listing)}\n".encode() + listing


def read_manifest(out: Path) -> set[str] | None:
    """Returns the listed addresses, or None if the list is missing or damaged."""
    if not (out / MANIFEST).is_file():
        return None
    data = (out / MANIFEST).read_bytes().replace(b"\r\n", b"\n")
    addresses = data.decode(errors="replace").split("\n")[1:-1]
    if manifest_of(addresses) != data:
        return None
    return {address for address in addresses if not _UNSAFE_ADDRESS.search(address)}


def files_that_look_built(out: Path) -> set[str]:
    """Returns the pages that name this program as their generator, the files that they use, and the scripts of data.

    This is no proof that a build wrote them, since a GM may copy a page or link to a file of their own.
    """
    scripts = [file for folder in (SEARCH_FOLDER, PRIVATE_FOLDER) for file in (out / folder).glob("*.js")]
    found = {file.relative_to(out).as_posix() for file in scripts}
    for address, place, _ in Walk(out, out):
        html = Path(place).read_bytes() if address.endswith(".html") else b""
        if _GENERATOR not in html:
            continue
        found.add(address)
        for link in _USED_FILE.findall(html.decode(errors="replace")):
            found.add(posixpath.normpath(posixpath.join(posixpath.dirname(address), link)))
    return {address for address in found if not _UNSAFE_ADDRESS.search(address) and (out / address).is_file()}
