"""Compares the GM's search index with the players', since search results are made in the browser."""

import json
import re
from collections.abc import Iterator

from journal.site.addresses import SEARCH_FOLDER
from journal.site.files import Site

_LONGEST_PHRASE = 3  # gm.js looks for phrases of up to this many words.


def secret_phrases(gm: Site, players: Site, public_addresses: dict[str, str]) -> dict[str, list[str] | bool]:
    """Returns, for each address that search can find, the phrases that only the GM's index has. True stands for all."""
    public = _texts_by_address(players)
    found: dict[str, list[str] | bool] = {}
    for address, texts in _texts_by_address(gm).items():
        page, mark, anchor = address.partition("#")
        public_texts = public.get(public_addresses.get(page, "") + mark + anchor)
        if page not in public_addresses or (anchor and public_texts is None):
            found[address] = True
        elif texts != public_texts:
            found[address] = sorted(_phrases(texts) - _phrases(public_texts or []))
    return found


def _texts_by_address(site: Site) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {}
    for address in site:
        if address.startswith(f"{SEARCH_FOLDER}/"):
            for url, *fields in _entries(site[address].bytes().decode()):
                texts.setdefault(str(url), []).extend(_strings(fields))
    return texts


def _entries(script: str) -> list[list[object]]:
    """Returns the first argument of an index's script, as lists that each start with an address."""
    entries, _ = json.JSONDecoder().raw_decode(script, script.index("(") + 1)
    return [list(entry) for entry in (entries.items() if isinstance(entries, dict) else entries)]


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)


def _phrases(texts: list[str]) -> set[str]:
    phrases = set()
    for text in texts:
        words = re.findall(r"\w+", text)
        for length in range(1, _LONGEST_PHRASE + 1):
            phrases |= {" ".join(words[start : start + length]) for start in range(len(words) - length + 1)}
    return phrases
