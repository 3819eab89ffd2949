"""Reads the front matter keys that any note may have. One that cannot be read draws a warning and is left out."""

import re

from journal.notes.dates import Day, find_date, read_date
from journal.notes.foreign import without_foreign_code
from journal.notes.image_key import ImageKey, image_link
from journal.notes.note_names import file_name
from journal.notes.numbering import SESSION_WORD, Number, find_number
from journal.problems import TOP, Invalid, Problem, warning
from journal.source.files import name_of, stem
from journal.text import keyword, unlink
from journal.yaml.values import Fields, Scalar, Value, as_list, as_words, is_blank, repeated, text_of

_AFFECT_NUMBERS = ("events", "xp", "party", "absent", "session", "date", "type", "start", "npc")


class FrontMatter:
    def __init__(self, path: str, fields: Fields, typed: Fields | None = None) -> None:
        self.typed = typed or fields  # These are the keys before the `read` setting gave some of them our names.
        self.path = path
        self.fields = fields
        self.warnings: dict[Problem, None] = {}
        self.doubled: list[Invalid] = []
        self.lines_read: set[int] = set()
        self._pairs: dict[str, tuple[Scalar, Value]] = {}
        for key, value in fields.pairs:
            name = keyword(key.text)
            if name in self._pairs and name in _AFFECT_NUMBERS:
                first_key, _ = self._pairs[name]
                self.doubled.append(repeated(key, first_key))
            self._pairs.setdefault(name, (key, value))

    def value(self, key: str) -> Value | None:
        if key not in self._pairs:
            return None
        _, value = self._pairs[key]
        return value

    def text(self, key: str) -> str:
        if key not in self._pairs:
            return ""
        typed_key, value = self._pairs[key]
        self.lines_read.add(typed_key.line)
        try:
            return "" if is_blank(value) else without_foreign_code(as_words(value)).strip()
        except Invalid as failure:
            self.warnings[warning(self.path, value, f"“{key}” is left out: {failure.message}", failure.hint)] = None
            return ""

    def _texts(self, *keys: str) -> list[str]:
        values = (item for key in keys if (value := self.value(key)) for item in as_list(value))
        return [item.text for item in values if isinstance(item, Scalar)]

    def file_title(self) -> str:
        """Returns the file's name as a title: `2026-03-14-old-mill` is `Old mill`."""
        name = re.sub(r"^\d{4}-\d\d-\d\d[-_ ]+(?=\w)", "", file_name(self.path))
        if not _is_slug(name):
            return name
        # A hyphen between digits stays, as in session-8-9.
        return re.sub(r"(?<=\D)[-_]|[-_](?=\D)", " ", name).strip().capitalize()

    def aliases(self) -> tuple[str, ...]:
        texts = self._texts("aliases", "alias")
        if isinstance(self.value("aliases") or self.value("alias"), Scalar):
            texts = [part for text in texts for part in text.split(",")]
        aliases = [unlink(text).strip() for text in texts]
        # Hugo lists a page's old addresses here.
        return tuple(alias for alias in aliases if alias and not alias.startswith("/"))

    def other_names(self) -> list[str]:
        """Returns the aliases, and the ends of the addresses that another generator gave the note."""
        addresses = self._texts("slug", "permalink", "url")
        addresses += [alias for alias in self._texts("aliases") if alias.startswith("/")]
        ends = [name_of(address.rstrip("/")).removesuffix(".html") for address in addresses if ":" not in address]
        return [*self.aliases(), *filter(None, ends)]

    def key_text(self, key: str) -> str:
        """Returns the text that Dataview's `=this.key` shows."""
        if self.typed is not self.fields:
            return FrontMatter(self.path, self.typed).key_text(key)
        return stem(self.path) if key == "file.name" else ", ".join(self._texts(keyword(key)))

    def tags(self) -> list[str]:
        parts = (part for text in self._texts("tags", "tag") for part in re.split(r",|(?:^|\s)#", unlink(text)))
        return [tag for part in parts if (tag := without_foreign_code(part).strip())]

    def type(self) -> str:
        types = [keyword(unlink(text)) for text in self._texts("type")]
        return next((name for name in ("session", "pc", "npc") if name in types), "")

    def image(self) -> ImageKey | None:
        value = self.value("image")
        images = as_list(value) if value else []
        return image_link(images[0]) if images and text_of(images[0]) else None

    def given_number(self) -> Number | None:
        return next(map(find_number, self._texts("session")), None)

    def number(self) -> Number | None:
        name = file_name(self.path)
        # An index is named after its folder, and the number in a folder such as “Act 2” is no session's.
        if name != stem(self.path) and not re.search(rf"(?i)^\d|{SESSION_WORD}", name):
            return self.given_number()
        return self.given_number() or find_number(name)

    def date(self) -> Day | None:
        given = self.value("date")
        if isinstance(given, Scalar) and (typed := without_foreign_code(unlink(given.text)).strip()):
            return read_date(typed, given)
        named = find_date(file_name(self.path))
        return read_date(named[0], TOP) if named else None


def _is_slug(name: str) -> bool:
    return name.islower() and " " not in name and ("-" in name or "_" in name)
