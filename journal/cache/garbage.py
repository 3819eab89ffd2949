"""Decides when Python looks for garbage. A build makes many small objects and little garbage, so looking costs time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collection_paused() -> Iterator[None]:
    """Keeps the collector off for the length of a build."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def stop_collecting() -> None:
    """Turns the collector off for a program that will soon end."""
    gc.disable()


def collect_from_now_on() -> None:
    """Turns the collector on for a program that keeps running. It skips all that is loaded, which would delay saves."""
    gc.freeze()
    gc.enable()


def collect_in_a_pause() -> None:
    """Frees the builds that are no longer shown. Python would otherwise do that just as a save arrives."""
    gc.collect()
