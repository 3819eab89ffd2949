"""Recognises the names that sync services, file managers and editors give to a copy of a file or folder."""

import re
from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.source.files import folder_of, folders_holding, name_of, stem


class Evidence(IntEnum):
    """Ranks what in a name suggests a copy, from the weakest to the strongest."""

    NUMBER = 1  # iCloud names a copy "Ana 2", but "Goblin 2" may be no copy at all.
    BRACKETED_NUMBER = 2  # This is as in "Ana (1)".
    WORD = 3  # This is as in "Ana - Copy" or "Ana.bak".
    CONFLICT = 4  # This is as in "Ana (conflicted copy 2026-03-14)".


class Original(NamedTuple):
    """Holds a path that a file may have been copied from. No file need be there."""

    path: str
    evidence: Evidence
    drops_number: bool = False  # A bare number was taken off on the way to it.


_COPY = r"(?:copy|kopie|kopia|copie|c[oó]pia)"
_CONFLICT = r"(?:conflict|konflikt|conflit)"
_OTHER_CONFLICT = r"(?:(?:case |selective sync |sf)conflict|conflicted)"
_BACKUP = r"(?:bak|backup|orig|old|sicherung|sauvegarde|respaldo)"
_IN_BRACKETS = r"[^()]*"


def _form(evidence: Evidence, pattern: str, signs: str = "") -> tuple[Evidence, LazyRegex]:
    """Returns a form of name. Only a name with one of the `signs` can have it."""
    return evidence, LazyRegex(pattern, re.IGNORECASE, needs=tuple(signs))


# In each pattern, `name` is the original's name without its ending.
_FORMS = (
    # Dropbox, Nextcloud and Obsidian Sync write this, with the two words in either order.
    _form(Evidence.CONFLICT, rf"(?P<name>.+?) ?\((?={_IN_BRACKETS}{_CONFLICT})(?={_IN_BRACKETS}{_COPY}).*\)", "("),
    # Seafile and pCloud write these, and so does Dropbox for its other conflicts.
    _form(Evidence.CONFLICT, rf"(?P<name>.+?) ?[(\[]{_OTHER_CONFLICT}[^()]*[)\]]", "(["),
    _form(Evidence.CONFLICT, rf"(?P<name>.+?) ?\({_CONFLICT} \d[^()]*\)", "("),
    # Syncthing and ownCloud write this.
    _form(Evidence.CONFLICT, r"(?P<name>.+?)(?:\.sync-|_)conflict-\d{8}-\d{6}(?:-\w+)?"),
    # rclone writes this.
    _form(Evidence.CONFLICT, r"(?P<name>.+?)\.conflict\d+", "."),
    # OneDrive adds the computer's name.
    _form(Evidence.CONFLICT, r"(?P<name>.+?)-(?-i:(?:DESKTOP|LAPTOP)-[A-Z0-9]{5,8})(?:-\d+)?"),
    _form(Evidence.WORD, r"(?P<name>.+)-[^-]*(?:macbook|imac|mac mini)[\w -]*"),
    _form(Evidence.WORD, r"(?P<name>.+?)-(?-i:[A-Z0-9]+-(?:PC|LAPTOP|DESKTOP)|(?:LAPTOP|DESKTOP)-[A-Z0-9]+)(?:-\d+)?"),
    # git mergetool writes these.
    _form(Evidence.CONFLICT, r"(?P<name>.+?)_(?-i:BACKUP|BASE|LOCAL|REMOTE)_\d+", "_"),
    # Windows, macOS, Linux and Google Drive name copies in these ways.
    _form(Evidence.WORD, rf"(?P<name>.+?)(?: [-–] |[ _-]){_COPY}(?: ?\d+)?"),
    _form(Evidence.WORD, rf"(?P<name>.+?) ?\((?:\w+ )?(?:{_COPY}|{_BACKUP})(?: \d+)?\)", "("),
    _form(Evidence.WORD, rf"{_COPY}(?: \(\d+\))? (?:of|von|de|di|van) (?P<name>.+)", " "),
    # People and editors name backups in these ways.
    _form(Evidence.WORD, rf"(?P<name>.+?)(?:\.md)?(?:\.|_| - ){_BACKUP}[\d._ -]*"),
    _form(Evidence.WORD, r"(?P<name>.+?)[ -](?:bak|backup)[\d._ -]*"),
    _form(Evidence.WORD, r"(?P<name>.+?)~[\d-]*", "~"),
    _form(Evidence.BRACKETED_NUMBER, r"(?P<name>.+?) ?\(\d{1,2}\)", "("),
    _form(Evidence.NUMBER, r"(?P<name>.+) [1-9]\d?", " "),
    # These are as often ordinary names, so like a bare number they count only beside their original.
    _form(Evidence.NUMBER, r"(?P<name>.+?)(?: - |[ _-])(?:old|v\d{1,2})"),
    _form(Evidence.NUMBER, r"~(?P<name>.+)", "~"),
)
# These words name a series of logs, so "Session 2" is no copy of a note called "Session".
_SERIES = LazyRegex(
    r"(?:sess?i[oó]ne?|sess[aã]o|sitzung|s[ée]ance|log|recap|episode|chapter|day|game)s?(?: (?:notes?|log))?$",
    re.IGNORECASE,
)
_MOST_STEPS = 4  # A copy may itself have been copied.


class Copies:
    """Tells which of a campaign's files each one is a copy of."""

    def __init__(self, paths: Iterable[str], is_log: Callable[[str], bool]) -> None:
        self._paths = set(paths)
        self._folders = folders_holding(self._paths)
        self._is_log = is_log

    def originals(self, path: str) -> list[Original]:
        """Returns a file's originals, nearest first. Where its name leaves no doubt, they need not exist."""
        candidates = _originals_of(path)
        return [original for original in candidates if self._is_likely(path, original)] if candidates else []

    def _is_likely(self, path: str, original: Original) -> bool:
        same_name = name_of(path) == name_of(original.path)
        only_numbered = original.drops_number or original.evidence == Evidence.BRACKETED_NUMBER
        if only_numbered and not same_name and _SERIES.search(stem(original.path)) and self._is_log(path):
            return False
        if not original.drops_number:
            return True
        if same_name:
            return folder_of(original.path) in self._folders and not self._is_log(path)
        return original.path in self._paths


@lru_cache(maxsize=16384)
def originals_of_name(name: str, is_folder: bool = False) -> tuple[Original, ...]:
    """Returns the names that this one may be a copy of, nearest first: `Ana copy.md`, then `Ana.md`."""
    ending = ""
    if not is_folder and "." in name:
        name, _, ending = name.rpartition(".")
        ending = "." + ending
    found = []
    strongest = Evidence.NUMBER
    drops_number = False
    for _ in range(_MOST_STEPS):
        original = _one_step_back(name)
        if not original:
            break
        name = original.path
        strongest = max(strongest, original.evidence)
        drops_number = drops_number or original.evidence == Evidence.NUMBER
        found.append(Original(name + ending, strongest, drops_number))
    return tuple(found)


def _one_step_back(name: str) -> Original | None:
    for evidence, form in _FORMS:
        if match := form.fullmatch(name):
            return Original(match["name"], evidence)
    return None


@lru_cache(maxsize=16384)
def _originals_of(path: str) -> list[Original]:
    """Returns the paths that a file may be a copy of, by its own name or by the name of a folder that holds it."""
    folder, slash, name = path.rpartition("/")
    names = originals_of_name(name)
    found = [original._replace(path=folder + slash + original.path) for original in names]
    for outer in _originals_of_folder(folder):
        found.append(outer._replace(path=f"{outer.path}/{name}"))
        for inner in names:
            evidence = max(outer.evidence, inner.evidence)
            found.append(Original(f"{outer.path}/{inner.path}", evidence, outer.drops_number or inner.drops_number))
    return found


@lru_cache(maxsize=4096)
def _originals_of_folder(folder: str) -> tuple[Original, ...]:
    parts = folder.split("/")
    found = []
    for index, part in enumerate(parts):
        for original in originals_of_name(part, is_folder=True):
            found.append(original._replace(path="/".join([*parts[:index], original.path, *parts[index + 1 :]])))
    return tuple(found)
