"""Exports all the names that a game system needs, as docs/own-system.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from journal.interface import *  # noqa: F403


def __getattr__(name: str) -> object:
    # The interface is loaded on first use, so that `journal --help` and a warm build start quickly.
    if name.startswith("_") and name != "__all__":
        raise AttributeError(name)
    return getattr(import_module("journal.interface"), name)
