"""Defines what is known of a picture before its copies are made."""

from typing import NamedTuple

WEBP_MAX_HEIGHT = 16383  # The format holds no taller picture.


class Measure(NamedTuple):
    width: int = 0  # The size is that of the picture as it is shown, which is upright.
    height: int = 0
    resizable: bool = False
    orientation: int = 1  # This is the number that EXIF uses.
    can_strip: bool = False  # If so, its metadata can be cut out without encoding it again.
    failure: str = ""  # If it cannot be shown, this says why.


class Unusable(Exception):
    """Says that a picture cannot be shown, and gives the reason in words for the GM."""
