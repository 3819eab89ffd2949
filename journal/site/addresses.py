"""Gives every file of the site an address of its own, valid on any disk and host."""

import re
from collections.abc import Iterable
from functools import lru_cache

from journal.text import slug

HOME, NOT_FOUND = "index.html", "404.html"
# No slug holds an underscore, so no note or image can take these folders.
THEME_FOLDER, SEARCH_FOLDER = "theme_files", "search_index"
_FORBIDDEN_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


@lru_cache(maxsize=16384)
def slugged(path: str) -> str:
    parts = (slug(part) or "note" for part in path.split("/"))
    return "/".join(f"{part}-note" if _FORBIDDEN_ON_WINDOWS.fullmatch(part) else part for part in parts)


class Addresses:
    def __init__(self) -> None:
        self._taken = {NOT_FOUND}
        self._next: dict[str, int] = {}

    def claim(self, name: str, ending: str = ".html") -> str:
        """The address wanted, or failing that the same with a number."""
        address = wanted = name + ending
        while address in self._taken:
            self._next[wanted] = number = self._next.get(wanted, 1) + 1
            address = f"{name}-{number}{ending}"
        self._taken.add(address)
        return address

    def claim_for(self, paths: Iterable[str], ending: str = "") -> dict[str, str]:
        """Each file's own address comes before any other's numbered one, and a file already so named comes first."""
        claimed, later = {}, []
        wishes = ((path, *path.rpartition(".")[::2]) for path in paths)
        for path, name, suffix in sorted(wishes, key=lambda wish: slugged(wish[1]) != wish[1]):
            wish = slugged(name), ending or f".{suffix.lower()}"
            if "".join(wish) in self._taken:
                later.append((path, wish))
            else:
                claimed[path] = self.claim(*wish)
        return claimed | {path: self.claim(*wish) for path, wish in later}

    def reserve(self, address: str) -> None:
        self._taken.add(address)


def root_from(address: str) -> str:
    return "../" * address.count("/")
