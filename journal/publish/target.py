"""Reads the address of a git repository, in any of its spellings."""

import os
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from journal.problems import Stop
from journal.text import without_logins

EXAMPLE = "https://github.com/me/saga.git"
_GITHUB = "github.com"
# This includes the nicknames that people with two accounts give GitHub in their ssh settings.
_NAMES_OF_GITHUB = re.compile(r"(?:www\.|ssh\.)?github\.com(?:-[\w-]+)?|github(?:[-_][\w-]+)?")
# The first pattern matches scheme://host:port/path, and the second user@host:path.
_URL = re.compile(r"[a-z][\w+.-]*://(?P<host>\[[^\]]*\]|[^/:]*)(?::\d*)?(?P<path>.*)", re.IGNORECASE | re.DOTALL)
_SSH = re.compile(r"(?:[^/\\]*@)?(?P<host>[^/\\:]{2,}):(?P<path>.*)", re.DOTALL)  # One letter would be a drive.


class Target(NamedTuple):
    address: str  # It may hold a password, so only git gets it.
    host: str  # It is empty for a folder.
    path: str

    @classmethod
    def at(cls, address: str, base: Path) -> "Target":
        """Returns the repository at an address. A relative folder starts from `base`."""
        if address.lower().startswith("file://"):
            from urllib.request import url2pathname

            address = url2pathname(urlsplit(address.replace("[", "%5B").replace("]", "%5D")).path)
        elif found := _URL.fullmatch(without_logins(address)) or _SSH.fullmatch(address):
            host = found["host"].lower()
            path = found["path"].strip("/").removesuffix(".git")
            return cls(address, _GITHUB if _NAMES_OF_GITHUB.fullmatch(host) else host, path)
        place = os.path.realpath(base / os.path.expanduser(address))  # noqa: PTH111  (pathlib raises for ~nobody)
        return cls(place, "", os.path.normcase(place).removesuffix(".git").rstrip(os.sep))

    def __str__(self) -> str:
        return without_logins(self.address)

    def is_same(self, other: "Target") -> bool:
        """Returns whether both may be one repository. A host without a dot may be an ssh nickname for any other."""
        if not self.host or not other.host:
            return self.host == other.host and self.path == other.path
        may_be_nickname = "." not in self.host or "." not in other.host
        return self.path.lower() == other.path.lower() and (self.host == other.host or may_be_nickname)

    @property
    def on_github(self) -> bool:
        return self.host == _GITHUB and bool(re.fullmatch(r"[\w-]+/[\w.-]+", self.path))

    @property
    def web_page(self) -> str:
        return f"https://{self.host}/{self.path}"

    @property
    def pages_url(self) -> str:
        """Returns the address at which GitHub serves it without a domain of its own, or nothing for other hosts."""
        if not self.on_github:
            return ""
        owner, name = self.path.split("/")
        domain = f"{owner.lower()}.github.io"
        return f"https://{domain}/" if name.lower() == domain else f"https://{domain}/{name}/"


def typed_target(typed: str, base: Path) -> Target:
    """Returns the repository at an address that the GM typed. Raises `Stop` for the usual mistakes."""
    hint = f"Copy the address from the repository's page on GitHub. It looks like {EXAMPLE}"
    if typed.startswith("-") or not typed.isprintable() or re.match(r"\w+://.*\s", typed):
        raise Stop("that is not a repository's address", hint)
    target = Target.at(typed, base)
    if target.host.endswith(".github.io"):
        raise Stop(f"{target} is a site's address, and not its repository's", hint)
    if target.host == _GITHUB and not target.on_github:
        raise Stop(f"{target} is not a repository's address", hint)
    if not target.host and not any(Path(target.address + ending).exists() for ending in ("", ".git")):
        raise Stop(f"there is no repository at {typed.rpartition('@')[2]}", hint)
    return target
