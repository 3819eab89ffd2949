"""Remembers pure stages by their whole input. A clean build is the same build with an empty memo."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from journal.cache.parallel import Jobs, on_all_cores
from journal.hashing import digest, fingerprint

T = TypeVar("T")
Runner = Callable[[Callable[..., Any], Jobs], Iterable[Any]]  # A runner gives a stage's result for each job.

_Keyed = Sequence[tuple[str, tuple[Any, ...]]]


class Packed(Generic[T]):
    """Carries a large value as bytes, so that only the stage that needs it pays to open it."""

    __slots__ = ("data", "key")

    def __init__(self, value: T) -> None:
        self.data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        self.key = digest(self.data)

    def open(self) -> T:
        value: T = pickle.loads(self.data)
        return value


class PageJob(NamedTuple):
    """Describes a file of the site before it is made, as a pure function and all that it depends on."""

    make: Callable[..., bytes]
    inputs: tuple[object, ...]

    @property
    def key(self) -> str:
        return fingerprint(self.make.__qualname__, self.inputs)

    def bytes(self) -> bytes:
        return self.make(*map(_opened, self.inputs))


def _opened(value: Any) -> Any:
    """Opens a packed value, or those in a list or a dictionary, so that a page is made from plain data."""
    if isinstance(value, Packed):
        return value.open()
    if type(value) is list:
        return [item.open() if isinstance(item, Packed) else item for item in value]
    if type(value) is dict:
        return {key: item.open() if isinstance(item, Packed) else item for key, item in value.items()}
    return value


class Store(Protocol):
    """Keeps results after the process has ended."""

    def load(self, keys: Sequence[str]) -> dict[str, Any]: ...
    def save(self, results: dict[str, Any]) -> None: ...
    def keep_only(self, keys: Iterable[str]) -> None: ...


class _Call(NamedTuple):
    inputs: tuple[object, ...]
    result: Any


class Memo:
    """Remembers each stage's results from one build to the next, and in a store if it has one."""

    def __init__(self, store: Store | None = None) -> None:
        self._store = store
        self._earlier: dict[str, Any] = {}  # The last build used these results.
        self._used: dict[str, Any] = {}  # This build has used these so far.
        self._new: dict[str, Any] = {}  # This is the part to remember of the results that this build worked out.
        self._unsaved: dict[str, Any] = {}
        self._last: dict[Callable[..., Any], _Call] = {}

    def call(self, stage: Callable[..., T], *inputs: object) -> T:
        """Returns the stage's result for these inputs."""
        [result] = self.start_each(stage, [(fingerprint(stage.__qualname__, inputs), inputs)])
        return result

    def reuse(self, stage: Callable[..., T], *inputs: object) -> T:
        """Returns the stage's last result if its inputs are equal to the last ones, and otherwise runs it.

        This is for a stage whose input is too large to hash, but whose parts are mostly the very same objects.
        """
        if stage not in self._last or self._last[stage].inputs != inputs:
            self._last[stage] = _Call(inputs, stage(*inputs))
        result: T = self._last[stage].result
        return result

    def start_each(
        self,
        stage: Callable[..., T],
        jobs: _Keyed,
        storable: Callable[[T], bool] = lambda _: True,
        run: Runner | None = None,
        remember: Callable[[T], T] = lambda result: result,
    ) -> Iterator[T]:
        """Starts the jobs that are not remembered, and returns an iterator that waits for each job's result.

        Only `storable` results reach the disk. `remember` gives the part of a result that outlives this build.
        """
        missing = self._recall(jobs)
        results = (run or on_all_cores)(stage, list(missing.values()))

        def all_results() -> Iterator[T]:
            for key, result in zip(missing, results, strict=True):
                self._used[key] = result
                self._new[key] = remember(result)
                if self._store and storable(result):
                    self._unsaved[key] = self._new[key]
            yield from [self._used[key] for key, _ in jobs]

        return all_results()

    def _recall(self, jobs: _Keyed) -> dict[str, tuple[Any, ...]]:
        """Takes up what is remembered of these jobs, and returns the others."""
        missing = {}
        for key, inputs in jobs:
            if key in self._earlier:
                self._used[key] = self._earlier[key]
            elif key not in self._used:
                missing[key] = inputs
        # After its first build, a running program holds whatever in the store is still of use.
        is_first_build = not self._earlier
        stored = self._store.load(list(missing)) if self._store and missing and is_first_build else {}
        self._used.update(stored)
        return {key: inputs for key, inputs in missing.items() if key not in stored}

    def end_build(self, sound: bool) -> None:
        """Forgets what this build did not use. A build with errors may have misread a secret, so it stores nothing."""
        self._earlier = self._used | self._new
        self._used = {}
        self._new = {}
        self._unsaved = {key: value for key, value in self._unsaved.items() if sound and key in self._earlier}

    def save(self) -> None:
        """Stores the new results, and deletes the stored ones that the last build did not use."""
        if self._store:
            self._store.save(self._unsaved)
            self._store.keep_only(self._earlier)
            self._unsaved = {}
