"""Defines the views that `serve --gm` can switch between, and makes their addresses and the switch."""

from html import escape
from typing import NamedTuple
from urllib.parse import quote

from journal.serve.preview import OWN_FOLDER
from journal.site.addresses import PRIVATE_PAGE

_VIEWS_FOLDER = "_view"
SWITCH = f"{OWN_FOLDER}/switch/"  # After this come a view's key and the address of a page in any view.


class View(NamedTuple):
    key: str  # This is its name in addresses.
    label: str
    member: str = ""

    @property
    def root(self) -> str:
        """Returns what its addresses start with. Each view has its own, so a tab never changes view by itself."""
        return "" if self == GM else f"{_VIEWS_FOLDER}/{self.key}/"


GM = View("gm", "The GM")
PLAYERS = View("players", "All players")


def view_of(member: str) -> View:
    # A name can hold any sign, and its bytes in hexadecimal hold none that matters in an address.
    return View(f"player-{member.encode(errors='replace').hex()}", member, member)


def split_address(address: str) -> tuple[str, str]:
    """Returns the key of the view that an address is in, and the address within that view."""
    folder, _, rest = address.partition("/")
    if folder != _VIEWS_FOLDER:
        return GM.key, address
    key, _, within = rest.partition("/")
    return key, within


def switch_html(views: list[View], current: View, address: str) -> str:
    """Returns the switch for the page at this full address."""
    options = "".join(
        f'<option value="/{SWITCH}{view.key}/{quote(address)}"{" selected" if view == current else ""}>'
        f"{escape(view.label)}</option>"
        for view in views
    )
    own_page = f' <a href="/{current.root}{PRIVATE_PAGE}">Their secrets</a>' if current.member else ""
    return (
        f'<link rel="stylesheet" href="/{OWN_FOLDER}/gm.css">'
        f'<aside id="journal-view" lang="en" aria-label="Preview" data-view="{current.key}">'
        f'<label>Seen by <select autocomplete="off">{options}</select></label>{own_page}</aside>'
        f'<script src="/{OWN_FOLDER}/gm.js"></script>'
    )


def notice_page(title: str, view: View) -> bytes:
    """Returns a page that stands in for one which a view lacks."""
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark">'
        f'<meta name="viewport" content="width=device-width, initial-scale=1"><title>{title}</title>'
        f'<body><main id="journal-notice"><h1>{title}</h1><p><a href="/{view.root}">Their home page</a></p></main>'
        "</body></html>"
    ).encode()
