"""Compares the GM's site with the players', to tell what to mark in it."""

import json
from functools import partial
from urllib.parse import unquote, urljoin, urlsplit

from journal.serve.counterparts import counterparts
from journal.serve.gm_marks import with_all_marked, with_marks
from journal.serve.page_difference import NOT_PUBLIC
from journal.serve.page_tree import Element, read_page
from journal.serve.secret_phrases import secret_phrases
from journal.site.addresses import HOME
from journal.site.files import Site
from journal.site.wording import word


class MarkedSite:
    def __init__(self, gm: Site, players: Site) -> None:
        self._gm = gm
        self._players = players
        self._public_addresses = counterparts(gm, players)
        self._label = word(gm.rendering.theme.words, "gm-only")
        self._timeline = gm.rendering.site.urls.get("sessions", "")

    def page(self, address: str, html: str) -> str:
        """Returns a page of the GM's site with a mark on all that players do not get."""
        page = read_page(html, partial(self._link_for_players, address))
        if address not in self._public_addresses:
            return with_all_marked(html, page, self._public_page(HOME), self._label)
        # A draft pushes the players' latest session into the home page's list of earlier ones.
        has_timeline = address == HOME and self._timeline in self._public_addresses
        other_pages = [self._public_page(self._timeline)] if has_timeline else []
        return with_marks(html, page, self._public_page(address), other_pages, self._label)

    def phrases(self) -> bytes:
        """Returns what gm.js needs to mark search results."""
        return json.dumps(secret_phrases(self._gm, self._players, self._public_addresses)).encode()

    def _public_page(self, gm_address: str) -> Element:
        address = self._public_addresses[gm_address]
        return read_page(self._players[address].bytes().decode(), partial(_address_of, address))

    def _link_for_players(self, page: str, href: str) -> str:
        address = _address_of(page, href)
        if address not in self._gm:
            return address
        return self._public_addresses.get(address, NOT_PUBLIC + address)


def _address_of(page: str, href: str) -> str:
    """Returns the address in the site that a link on a page leads to. A link to elsewhere is returned as it is."""
    if ":" in href or href.startswith("//"):
        return href
    return unquote(urlsplit(urljoin(f"/{page}", href)).path).removeprefix("/")
