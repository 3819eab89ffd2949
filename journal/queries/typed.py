"""Reads a value that a GM has typed as a number, a date, a link, a list or a text."""

from journal.lazy_regex import LazyRegex
from journal.queries.values import Link, Value, parse_date
from journal.text import WIKILINK

_NUMBER = LazyRegex(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]{1,15})?")
_CONSTANTS = {"true": True, "false": False, "null": None, "": None}
_ITEM = LazyRegex(r'\s*("[^"]*"|!?\[\[[^\[\]]*\]\]|[^\s,"]+)\s*(?:,|$)')
_THOUSANDS = LazyRegex(r"\d{1,3}(?:,\d{3})+")


def link_in(typed: str) -> Link:
    """Returns the link that `[[target|label]]` or `![[target]]` makes, not yet followed."""
    inside = typed.removeprefix("!")[2:-2].replace("\\|", "|")
    target, _, label = inside.partition("|")
    return Link("", target.strip(), label.strip(), typed.startswith("!"))


def typed_value(text: str) -> Value:
    """Returns what one value in front matter means."""
    if text.lower() in _CONSTANTS:
        return _CONSTANTS[text.lower()]
    if _NUMBER.fullmatch(text):
        return float(text)
    if WIKILINK.fullmatch(text):
        return link_in(text)
    return parse_date(text) or text


def inline_value(text: str) -> Value:
    """Returns what an inline field means. Commas make a list only between links, numbers, tags and quoted texts."""
    if _THOUSANDS.fullmatch(text):
        return text
    items = []
    done = 0
    while done < len(text) and (item := _ITEM.compiled.match(text, done)):
        typed, done = item[1], item.end()
        value = typed[1:-1] if typed.startswith('"') else typed_value(typed)
        if value == typed and not typed.startswith("#"):
            return text
        items.append(value)
    if done < len(text) or not items:
        return typed_value(text)
    return items[0] if len(items) == 1 else items
