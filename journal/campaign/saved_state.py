"""Saves a system between two sessions, so that a later replay can resume from there."""

import io
import pickle
from typing import TYPE_CHECKING, Any

from journal.hashing import digest

if TYPE_CHECKING:
    from journal.ledger.system import System


class Checkpoint:
    """Holds a built-in system as bytes. Its key stands for it in a stage's input."""

    def __init__(self, system: "System") -> None:
        file = io.BytesIO()
        _StatePickler(file, pickle.HIGHEST_PROTOCOL).dump(system)
        self._data = file.getvalue()
        self.key = digest(self._data)

    def restore(self) -> "System":
        """Returns a new copy of the system."""
        system: System = pickle.loads(self._data)
        return system


class _StatePickler(pickle.Pickler):
    """Has each ordinary object restored by setting its attributes one by one, as its `__init__` did.

    Pickle itself would fill in the object's `__dict__`. Python then reads its attributes more slowly from there on,
    which makes the rest of the replay take a tenth longer.
    """

    def reducer_override(self, value: Any) -> Any:
        kind: Any = type(value)
        is_ordinary = kind.__new__ is object.__new__ and hasattr(value, "__dict__")
        if not is_ordinary:
            return NotImplemented
        return object.__new__, (kind,), vars(value), None, None, _set_attributes


def _set_attributes(restored: object, attributes: dict[str, object]) -> None:
    for name, value in attributes.items():
        setattr(restored, name, value)
