"""Chooses among the files that share a name."""

from journal.source.files import folder_of, folders_above


class Candidates:
    """Holds the files that a name may mean. Choosing takes the same time however many there are."""

    __slots__ = ("_best_under", "_paths", "_rank")

    def __init__(self) -> None:
        self._rank = 0
        self._paths: list[str] = []  # Only those of the lowest rank are kept.
        # Each folder above a candidate has its best one here, once that is first needed.
        self._best_under: dict[str, str] = {}

    def add(self, rank: int, path: str) -> None:
        if not self._paths or rank < self._rank:
            self._rank = rank
            self._paths = [path]
        elif rank == self._rank:
            self._paths.append(path)

    def nearest(self, folder: str) -> str:
        """Returns the candidate that shares most of the folder's path, and of those the least deep."""
        if len(self._paths) == 1:
            return self._paths[0]
        if not self._best_under:
            for path in sorted(self._paths, key=lambda path: (path.count("/"), path)):
                for above in ("", *folders_above(path)):
                    self._best_under.setdefault(above, path)
        while folder not in self._best_under:
            folder = folder_of(folder)
        return self._best_under[folder]
