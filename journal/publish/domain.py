"""Handles a site's own domain, which GitHub Pages reads from a file named CNAME."""

import re

from journal.problems import Stop
from journal.publish.branch import CNAME
from journal.source.folder import Folder


def domain_in(cname: bytes | None) -> str:
    """Returns the domain in a CNAME file, or an empty text if the file holds anything else."""
    text = (cname or b"").decode("utf-8-sig", errors="replace").strip().lower()
    return text if re.fullmatch(r"[\w-]+(?:\.[\w-]+)+", text) else ""


def own_cname(folder: Folder) -> bytes | None:
    """Returns the CNAME file that the GM keeps with the campaign, if there is one."""
    for place in (folder.content, folder.root, folder.root / "static", folder.out):
        file = place / CNAME
        if file.is_file():
            domain = domain_in(file.read_bytes())
            if not domain:
                raise Stop(f"{file} does not hold a domain", "Write one line in it, like saga.example.org")
            return f"{domain}\n".encode()
    return None
