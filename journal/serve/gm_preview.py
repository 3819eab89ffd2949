"""Makes the preview of `serve --gm`: the GM's view with its secrets marked, and the players' views beside it."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from journal.build import Build
from journal.problems import Problem, ProblemFound
from journal.project import Project
from journal.serve.counterparts import counterparts
from journal.serve.earlier_notes import without_new_secrets
from journal.serve.marked_site import MarkedSite
from journal.serve.preview import OWN_FOLDER, Preview, pin_line, with_extras
from journal.serve.views import GM, PLAYERS, SWITCH, View, notice_page, split_address, switch_html, view_of
from journal.site.addresses import HOME, NOT_FOUND, PRIVATE_PAGE
from journal.site.files import Site
from journal.source.files import Sources

_OWN_FILES = {f"{OWN_FOLDER}/{name}": Path(__file__).with_name(name) for name in ("gm.js", "gm.css")}
_PHRASES = f"{OWN_FOLDER}/secret-phrases.json"
_NO_MARKS = "The players' site cannot be built, so not all that is secret is marked here. `journal check` says why."
_OUT_OF_DATE = "The GM's view and the terminal show what is wrong."


class _Marked(NamedTuple):
    build: Build
    site: MarkedSite


class GmPreview(Preview):
    def __init__(self, project: Project, players: Project, explain: Callable[[Problem], list[str]]) -> None:
        """Starts a preview. `players` is the same campaign for the players, and is built only when it is needed."""
        super().__init__(project, explain)
        self._players_project = players
        self._players_lock = threading.RLock()
        self._players: Build | None = None
        self._marked: _Marked | None = None
        self._is_behind = False  # The latest files gave no site at all.

    def show(self, build: Build, problem_lines: Sequence[str] = ()) -> None:
        self._is_behind = False
        super().show(build, problem_lines)

    def show_problems(self, lines: list[str]) -> None:
        self._is_behind = True
        super().show_problems(lines)

    def for_players(self, sources: Sources) -> Build:
        """Returns the players' build of these files."""
        with self._players_lock:
            if self._players is None or self._players.sources is not sources:
                self._players = self._players_project.build_from(sources)
            return self._players

    def withhold_new_secrets(self, failed: Build) -> None:
        """Takes the notes that a failed build makes secret out of the players' views, as a plain preview does."""
        if self.good:
            with self._players_lock:
                players = self._players_project.build_from(self.good.sources)
                latest = self._players_project.build_from(failed.sources)
                reduced = without_new_secrets(self._players_project, players, latest) or players
                self._players = reduced._replace(sources=self.good.sources)
                self._marked = None

    def _players_build(self) -> Build | None:
        return self.for_players(self.good.sources) if self.good else None

    def _site_of(self, view: View) -> Site | None:
        build = self.good if view == GM else self._players_build()
        return build.site if build else None

    def _views(self) -> dict[str, View]:
        """Returns the views by their keys. Secret members have none, since players may be looking at the switch."""
        players = self._players_build()
        members = players.campaign.members if players else []
        return {view.key: view for view in (GM, PLAYERS, *(view_of(member.name) for member in members))}

    def _locate(self, address: str) -> tuple[View, str]:
        """Returns the view that an address is in, and the address within it. An unknown player sees what all do."""
        key, within = split_address(address)
        return (GM if within == address else self._views().get(key, PLAYERS)), within

    def __contains__(self, address: str) -> bool:
        view, within = self._locate(address)
        if view == GM:
            return address in _OWN_FILES or address == _PHRASES or super().__contains__(address)
        site = self._site_of(view)
        if site is None or within == NOT_FOUND:
            return False
        return within in site or _is_own_page(view, within)

    def new_address(self, address: str) -> str | None:
        """Returns where a page has gone, or where the switch leads."""
        if address.startswith(SWITCH):
            key, _, page = address.removeprefix(SWITCH).partition("/")
            return self._in_view(self._views().get(key, PLAYERS), *self._locate(page))
        view, within = self._locate(address)
        moved_to = super().new_address(within)
        return self._in_view(view, GM, moved_to) if moved_to else None

    def _in_view(self, wanted: View, view: View, address: str) -> str:
        """Returns the full address that a page of one view has in another."""
        site, other = self._site_of(view), self._site_of(wanted)
        same_page = counterparts(site, other).get(address) if site and other else None
        if address == PRIVATE_PAGE and not wanted.member:
            return wanted.root + HOME
        return wanted.root + (same_page or address)

    def file(self, address: str) -> bytes:
        if address in _OWN_FILES:
            return _OWN_FILES[address].read_bytes()
        if address == _PHRASES:
            marked = self._marked_site(self.good) if self.good else None
            return marked.phrases() if marked else b"{}"
        view, within = self._locate(address)
        if view == GM:
            return super().file(address)
        if not within.endswith(".html"):
            return self._players_file(view, within)
        try:
            html = self._players_file(view, within)
        except ProblemFound:
            html = notice_page("A template has a mistake", view)
        return self._with_switch(html, view, address)

    def _players_file(self, view: View, address: str) -> bytes:
        players = self._players_build()
        if players is None or players.site is None:
            raise KeyError(address)
        if players.private and _is_own_page(view, address):
            return players.private.in_the_clear(view.member)
        return self._players_project.make(players.site, address)

    def missing_page(self, address: str) -> bytes:
        """Returns a page that keeps the reader in their view. The site's own would link to the GM's home page."""
        view, _ = self._locate(address)
        if view == GM:
            return super().missing_page(address)
        title = "Players do not get this page" if self._site_of(view) else "The players' site cannot be built"
        return self._with_switch(notice_page(title, view), view, address)

    def _with_switch(self, html: bytes, view: View, address: str) -> bytes:
        """Finishes a page of a players' view. A problem may quote a secret, so it is only pointed to."""
        players = self._players_build()
        is_out_of_date = self._is_behind or not (players and players.site)
        switch = switch_html(list(self._views().values()), view, address)
        return with_extras(html, self.version, [_OUT_OF_DATE] if is_out_of_date else [], switch)

    def _finish(self, html: bytes, build: Build | None, address: str, version: str, problem_lines: list[str]) -> bytes:
        if build:
            marked_html = None
            with suppress(ProblemFound):
                if marked := self._marked_site(build):
                    marked_html = marked.page(address, html.decode())
            if marked_html is None:
                problem_lines = [*problem_lines, _NO_MARKS]
            else:
                html = marked_html.encode()
        switch = switch_html(list(self._views().values()), GM, HOME if address == NOT_FOUND else address)
        return with_extras(html, version, problem_lines, switch + pin_line(html, build))

    def _marked_site(self, build: Build) -> MarkedSite | None:
        with self._players_lock:
            if self._marked is None or self._marked.build is not build:
                players = self.for_players(build.sources)
                if players.site is None:  # They may have spent what only a secret event gives them.
                    players = self._players_project.build_from(build.sources, despite_errors=True)
                if build.site is None or players.site is None:
                    return None
                self._marked = _Marked(build, MarkedSite(build.site, players.site))
            return self._marked.site


def _is_own_page(view: View, address: str) -> bool:
    """Tells whether this is the page that holds one player's own secrets."""
    return bool(view.member) and address == PRIVATE_PAGE
