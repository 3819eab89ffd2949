"""Gives every file of the site an address of its own, valid on any disk and host."""

import re
from collections.abc import Iterable
from functools import lru_cache

from journal.text import slug

HOME, NOT_FOUND = "index.html", "404.html"
# No slug holds an underscore, so no note or image can take these folders.
THEME_FOLDER, SEARCH_FOLDER = "theme_files", "search_index"
PRIVATE_PAGE, PRIVATE_FOLDER = "for_you.html", "for_you"  # The folder holds the players' encrypted files.
_FORBIDDEN_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


@lru_cache(maxsize=16384)
def slugged(path: str) -> str:
    """Returns a path with each of its parts as a slug."""
    parts = (slug(part) or "note" for part in path.split("/"))
    return "/".join(f"{part}-note" if _FORBIDDEN_ON_WINDOWS.fullmatch(part) else part for part in parts)


class Addresses:
    """Gives out addresses, and never the same one twice."""

    def __init__(self) -> None:
        self._taken = {NOT_FOUND}
        self._last_numbers: dict[str, int] = {}

    def copy(self) -> "Addresses":
        other = Addresses()
        other._taken = set(self._taken)
        other._last_numbers = dict(self._last_numbers)
        return other

    def claim(self, name: str, ending: str = ".html") -> str:
        """Takes and returns the address wanted, or failing that the same with a number."""
        address = wanted = name + ending
        while address in self._taken:
            number = self._last_numbers.get(wanted, 1) + 1
            self._last_numbers[wanted] = number
            address = f"{name}-{number}{ending}"
        self._taken.add(address)
        return address

    def claim_for(self, paths: Iterable[str], ending: str = "") -> dict[str, str]:
        """Takes an address for each file, and returns them by path. Without `ending`, each keeps its own.

        Files whose names are slugs already choose first. Numbers are added last, so that none takes a file's own name.
        """
        claimed = {}
        clashing = []
        for path in sorted(paths, key=_needs_respelling):
            stem, _, suffix = path.rpartition(".")
            name, own_ending = slugged(stem), ending or f".{suffix.lower()}"
            if name + own_ending in self._taken:
                clashing.append((path, name, own_ending))
            else:
                claimed[path] = self.claim(name, own_ending)
        for path, name, own_ending in clashing:
            claimed[path] = self.claim(name, own_ending)
        return claimed

    def reserve(self, address: str) -> None:
        self._taken.add(address)


def _needs_respelling(path: str) -> bool:
    stem = path.rpartition(".")[0]
    return slugged(stem) != stem


def result_page(note_address: str, query: int, page: int) -> str:
    """Returns the address of a further page of a query's result. Both numbers count from 0."""
    return f"{note_address.removesuffix('.html')}_list-{query + 1}-{page + 2}.html"


def root_from(address: str) -> str:
    """Returns the relative path from a page to the site's root."""
    return "../" * address.count("/")
