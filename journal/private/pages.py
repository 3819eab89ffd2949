"""Checks a campaign's private text, and adds the players' page and their encrypted files to its site."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Protocol, TypeVar

from journal.cache.memo import PageJob
from journal.campaign.assemble import Campaign
from journal.campaign.packed_ledger import ReplayResult
from journal.hashing import fingerprint
from journal.notes.note import FOR_SOME
from journal.notes.read_options import ReadOptions
from journal.private.files import EncryptedFiles, clean_files, encrypted_file, letters_html
from journal.private.keys import read_keys
from journal.private.letters import Letter, check_letters, read_letters
from journal.private.linking import Contents, link_letters
from journal.private.party import UNKNOWN_READER, Party, party_of
from journal.problems import TOP, Problem, warning
from journal.site import pages
from journal.site.addresses import PRIVATE_FOLDER, PRIVATE_PAGE
from journal.site.files import Site
from journal.site.site_index import SiteIndex
from journal.site.views import Page
from journal.source.files import Attachment, Source
from journal.source.kinds import KEY_FILE

T = TypeVar("T")
_PAGE = Page("private", PRIVATE_PAGE)
_Job = tuple[str, tuple[Any, ...]]


class Remembering(Protocol):
    def read_with(self, path: str) -> tuple[Source, ReadOptions]: ...
    def each_stored_if(self, stage: Callable[..., T], jobs: list[_Job], storable: Callable[[T], bool]) -> list[T]: ...


class PrivateFiles(NamedTuple):
    """Holds the files that have private text, each with the options that it was read with."""

    files: list[tuple[Source, ReadOptions]]
    party: Party
    keys: dict[str, str]  # Each key is under its member's name.

    def jobs(self, name: str) -> list[_Job]:
        inputs = [(file, options, self.party) for file, options in self.files]
        return [(fingerprint(name, each), each) for each in inputs]


def find_private_files(
    campaign: Campaign, ledgers: ReplayResult | None, key_file: Source | None, stages: Remembering
) -> tuple[PrivateFiles, list[Problem]]:
    """Returns the files with private text, and whatever keeps that text from its readers."""
    library = campaign.library
    paths = {path for path, note in library.withheld.items() if note.reason == FOR_SOME}
    paths |= {note.path for note in library.notes.values() if any(cut.is_for_some for cut in note.passages)}
    party = party_of(campaign, ledgers)
    keys, in_keys = read_keys(key_file, party) if key_file else ({}, [])
    private = PrivateFiles([stages.read_with(path) for path in sorted(paths)], party, keys)
    # The cache learns only that a file has no problem.
    found = stages.each_stored_if(check_letters, private.jobs("check letters"), lambda problems: not problems)
    return private, [*in_keys, *(_weighed(problem, campaign) for problems in found for problem in problems)]


def _weighed(problem: Problem, campaign: Campaign) -> Problem:
    """Makes an error of a `for` that names no member and yet takes a session or a member out of the totals."""
    note = campaign.library.withheld.get(problem.path)
    if not note or problem.kind != UNKNOWN_READER:
        return problem
    is_session = note.has_events and campaign.roles.meant_as_session(problem.path, note.type)
    is_member = campaign.roles.is_member(problem.path, note.type)
    if is_session or (is_member and any(session.event_keys for session in campaign.sessions)):
        return problem.as_error()._replace(message=f"totals could be wrong: {problem.message}")
    return problem


class PrivatePages(NamedTuple):
    """Makes each member's private page."""

    private: PrivateFiles
    site_index: SiteIndex
    attachments: dict[str, Attachment]  # These are all of the campaign's, and not only the public ones.
    rendering: pages.RenderContext

    def add_encrypted(self, site: Site, stages: Remembering) -> list[Problem]:
        """Adds the page and a file for each key. Returns a warning for each member who has a letter but no key."""
        from journal.private.cipher import file_name  # Its library loads only when there is a key file.

        keys = self.private.keys
        read = stages.each_stored_if(read_letters, self.private.jobs("read letters"), lambda _: False)
        letters = [letter for of_file in read for letter in of_file]
        files = EncryptedFiles(self.rendering, {key: self._contents(name, letters) for name, key in keys.items()})
        site.add(PRIVATE_PAGE, PageJob, pages.plain_page, (self.rendering, _PAGE, {"reader": "", "shown": ""}, {}))
        site.samples.append(PRIVATE_PAGE)
        for name, key in sorted((file_name(key), key) for key in keys.values()):
            site.add(f"{PRIVATE_FOLDER}/{name}.js", PageJob, encrypted_file, (files, key))
        return [_lacks_key(name) for name in sorted({letter.reader for letter in letters} - keys.keys())]

    def in_the_clear(self, reader: str) -> bytes:
        """Returns a member's page as their key would open it. This is for the GM's preview, and needs no key."""
        from markupsafe import Markup

        party = self.private.party
        letters = (letter for file, options in self.private.files for letter in read_letters(file, options, party))
        contents = self._contents(reader, letters)
        html = letters_html(self.rendering, contents)
        for address, file in clean_files(contents).items():
            html = html.replace(f'"{address}"', f'"data:{file.content_type};base64,{b64encode(file.data).decode()}"')
        return pages.plain_page(self.rendering, _PAGE, {"reader": reader, "shown": Markup(html)}, {})

    def _contents(self, reader: str, letters: Iterable[Letter]) -> Contents:
        own = [letter for letter in letters if letter.reader == reader]
        return link_letters(self.site_index, self.attachments, reader, own)


def _lacks_key(name: str) -> Problem:
    message = f"“{name}” has no key yet, so cannot read what is for them"
    problem = warning(KEY_FILE, TOP, message, f"Run journal link --who with “{name}”, and build again.")
    return problem._replace(shows_line=False)
