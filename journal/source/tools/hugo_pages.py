"""Follows the flags with which one Hugo page hides others: `cascade`, and those of a bundle's index.md."""

import re
from collections.abc import Iterator
from functools import lru_cache

from journal.lazy_regex import LazyRegex
from journal.problems import Invalid, ProblemFound
from journal.source.files import Head, folder_of, folders_above, is_note, name_of
from journal.source.tools.formats import Table, as_flag, as_list, as_table, as_text, parse
from journal.source.tools.patterns import matches_glob

DATE_KEYS = ("publishdate", "pubdate", "expirydate", "unpublishdate")

# A cascade may hand down each of these flags, and the value given here hides a page.
_FLAGS = {"draft": True, "secret": True, "private": True, "publish": False, "published": False, "public": False}
_ANY_KEY = LazyRegex("|".join(("cascade", "headless", "build", *_FLAGS, *DATE_KEYS)), re.IGNORECASE)
_FRONT_MATTER = LazyRegex(r"\s*(?P<fence>---|\+\+\+)[^\n]*\n(?P<text>.*?)(?:^(?P=fence)|\Z)", re.DOTALL | re.MULTILINE)
# A translation, such as index.de.md, is an index too.
_INDEX = re.compile(r"(?P<branch>_)?index(?:\.[\w-]+)?\.(?:md|markdown)", re.IGNORECASE)


def unrendered_by(front_matter: Table) -> str:
    """Returns the flag, of those that only Hugo has, by which a page gets no address; or nothing."""
    if as_flag(front_matter.get("headless")):
        return "headless: true"
    for key in ("build", "_build"):
        render = as_text(as_table(front_matter.get(key)).get("render")).lower()
        if render in ("never", "link") or as_flag(render) is False:
            return f"{key}: {{render: {render}}}"
    return ""


def _hidden_by(front_matter: Table) -> str:
    for key, hiding in _FLAGS.items():
        if as_flag(front_matter.get(key)) is hiding:
            return f"{key}: {as_text(hiding)}"
    for key in DATE_KEYS:
        if front_matter.get(key):
            return f"a {key}"
    return unrendered_by(front_matter)


class Pages:
    """Tells what hides each note of one content folder. Raises `ProblemFound` for a cascade that cannot be read."""

    def __init__(self, notes: dict[str, Head], content: str, site_cascades: list[object], is_hugo_site: bool) -> None:
        self._notes = notes
        self._content = content
        # The key is a folder, or the path of a page that has none below it.
        self._cascades: dict[str, list[Table]] = {}
        self._bundles: dict[str, list[str]] = {}  # These are the index notes of each folder that is one page.
        self._is_hugo_site = is_hugo_site
        for path, head in notes.items():
            index = _INDEX.fullmatch(name_of(path))
            if index and not index["branch"] and folder_of(path) != content.rstrip("/"):
                self._bundles.setdefault(folder_of(path), []).append(path)
            if b"cascade" in head.data.lower() and (cascades := as_list(_front_matter(head).get("cascade"))):
                self._cascades.setdefault(folder_of(path) if index else path, []).extend(map(as_table, cascades))
        if site_cascades:
            self._cascades.setdefault("", []).extend(map(as_table, site_cascades))

    def reason(self, path: str) -> str:
        """Returns why another page's flags, or the site's cascade, hide a file; or nothing."""
        if path.endswith("/") or not path.startswith(self._content) or not (self._bundles or self._cascades):
            return ""
        indexes = [index for folder in folders_above(path) for index in self._bundles.get(folder, ())]
        for index in indexes:
            if path not in indexes and (flag := self._bundle_hidden_by(index)):
                return f"it belongs to {self._notes[index].path}, which has {flag}"
        if indexes and not is_note(path):
            return ""
        flag = _hidden_by(self._handed_down(path))
        return f"Hugo's cascade gives it {flag}" if flag else ""

    def _bundle_hidden_by(self, index: str) -> str:
        own = _front_matter(self._notes[index])
        # Without Hugo, an index.md is only its folder's introduction, and may be a draft by itself.
        own_flag = _hidden_by(own) if self._is_hugo_site else unrendered_by(own)
        return own_flag or _hidden_by(self._handed_down(index))

    def _handed_down(self, path: str) -> Table:
        """Returns the values that a page gets from cascades. Nearer ones win, and the page's own keys win over all."""
        values: Table = {}
        for cascade in self._cascades_above(path):
            if self._is_target(path, as_table(cascade.get("target") or cascade.get("_target"))):
                values = as_table(cascade.get("params")) | cascade | values
        if not values or path not in self._notes:
            return values
        own = _front_matter(self._notes[path])
        # A page's own build options lift a cascade's only if they say whether to render it.
        kept = [key for key in ("build", "_build") if "render" not in as_table(own.get(key))]
        return {key: value for key, value in values.items() if key not in own or key in kept}

    def _cascades_above(self, path: str) -> Iterator[Table]:
        for folder in reversed(["", *folders_above(path), path]):
            yield from self._cascades.get(folder, ())

    def _is_target(self, path: str, target: Table) -> bool:
        """Tells whether a cascade's target takes in a page. A condition that is not known here counts as met."""
        inner = path.removeprefix(self._content)
        index = _INDEX.fullmatch(name_of(inner))
        address = folder_of(inner) if index else inner.rpartition(".")[0]
        kind = "page"
        if index and index["branch"]:
            kind = "section" if address else "home"
        facts = {"path": "/" + address.replace(" ", "-"), "kind": kind, "environment": "production"}
        for key, fact in facts.items():
            pattern = as_text(target.get(key))
            if pattern and not _fits(fact, pattern.replace(" ", "-")):
                return False
        return True


def _fits(text: str, pattern: str) -> bool:
    # Hugo's ** crosses folders even when it is joined to a name, as in /villains**.
    forms = {pattern, re.sub(r"(?<=[^/])\*\*", "*/**", pattern), re.sub(r"\*\*(?=[^/])", "**/*", pattern)}
    return any(matches_glob(text, form) for form in forms)


def _front_matter(head: Head) -> Table:
    try:
        return _parse_front_matter(head.data)
    except Invalid as failure:
        if _INDEX.fullmatch(name_of(head.path)) and re.search(rb"(?im)^\W*cascade\b", head.data):
            message = f"what its cascade hides is unknown, because {failure.message}"
            raise ProblemFound(Invalid(failure.at, message, "Fix the front matter.").problem(head.path)) from None
        is_draft = re.search(rb"(?im)^(?:draft|headless)\W+true", head.data)
        return {"draft": True} if is_draft else {}


@lru_cache(maxsize=2048)
def _parse_front_matter(data: bytes) -> Table:
    """Returns a note's front matter, or nothing if it has no key that bears on hiding. Raises `Invalid`."""
    text = data.decode("utf-8-sig", errors="replace")
    if re.match(r'\s*\{\s*"', text):
        return parse(text, "json")
    match = _FRONT_MATTER.match(text)
    if not match or not _ANY_KEY.search(match["text"]):
        return {}
    # The line break stands for the fence, so that a message gives the right line.
    return parse("\n" + match["text"], "yaml" if match["fence"] == "---" else "toml")
