"""Holds a site as a job for each address. A job is planned only when someone asks for it."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from journal.cache.memo import PageJob
from journal.problems import Problem, ProblemFound
from journal.site.pages import RenderContext


class Site(Mapping[str, PageJob]):
    def __init__(self, note_addresses: dict[str, str], member_addresses: dict[str, str]) -> None:
        self.note_addresses = note_addresses  # Each note's page is under the note's id.
        self.member_addresses = member_addresses  # Each member's page is under their name.
        self.attachments: set[str] = set()  # These are slow to make, and safe to make side by side.
        self.samples: list[str] = []  # The templates are tried on these, one page of each kind.
        self.rendering: RenderContext  # The plan sets this, and every page is made with it.
        self._planners: dict[str, Callable[[], PageJob]] = {}
        self._planned: dict[str, PageJob] = {}

    def add(self, address: str, planner: Callable[..., PageJob], *arguments: object) -> None:
        """Adds a file, whose job the planner will return when it is called with the arguments."""
        self._planners[address] = partial(planner, *arguments)

    def __getitem__(self, address: str) -> PageJob:
        if address not in self._planned:
            self._planned[address] = self._planners[address]()
        return self._planned[address]

    def __contains__(self, address: object) -> bool:
        return address in self._planners

    def __iter__(self) -> Iterator[str]:
        return iter(self._planners)

    def __len__(self) -> int:
        return len(self._planners)

    def template_problems(self, every_page: bool = False) -> list[Problem]:
        """Returns the mistakes that show only when a template runs. Trying one page of each kind finds nearly all."""
        problems: dict[Problem, None] = {}
        pages = [address for address in self if address.endswith(".html")] if every_page else self.samples
        for address in pages:
            try:
                self[address].bytes()
            except ProblemFound as found:
                problems[found.problem] = None
        return list(problems)
