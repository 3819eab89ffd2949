"""Removes a JPEG's metadata without decoding it."""

import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

_START, _END = b"\xff\xd8", b"\xff\xd9"
_JFIF, _PROFILE, _SCAN = 0xE0, 0xE2, 0xDA
# These mark the three kinds of frame that every browser reads, the two kinds of table, the restart interval and the
# scan.
_NEEDED = {0xC0, 0xC1, 0xC2, 0xC4, 0xDB, 0xDD, _SCAN}
_METADATA = {*range(0xE0, 0xF0), 0xFE}
_PLAIN_JFIF = b"JFIF\0\1\1\0\0\1\0\1\0\0"
_MAX_PROFILE_BYTES = 65_000  # A larger one would not fit in one segment.
# Inside a scan, FF is followed only by 00 or by a restart marker.
_END_OF_SCAN = re.compile(rb"\xff[^\x00\xd0-\xd7]")


class _Segment(NamedTuple):
    marker: int
    content: bytes
    pixels: bytes = b""  # This compressed data follows the header of a scan.


def strip(data: bytes, profile: bytes) -> bytes:
    """Returns the same pixels with this colour profile, and without metadata, thumbnails or data after the end."""
    segments = [_Segment(_JFIF, _PLAIN_JFIF)]
    if 0 < len(profile) < _MAX_PROFILE_BYTES:
        segments.append(_Segment(_PROFILE, b"ICC_PROFILE\0\1\1" + profile))
    return _join([*segments, *_needed_segments(data)])


def without_pixels(data: bytes) -> bytes:
    """Returns the JPEG with empty scans, on which a decoder quickly tries all the tables and headers.

    Raises `ValueError` if the file is cut short or unusual.
    """
    return _join([segment._replace(pixels=b"") for segment in _needed_segments(data)])


def _needed_segments(data: bytes) -> Iterator[_Segment]:
    start = len(_START)
    while not data.startswith(_END, start):
        if len(data) < start + 4:
            raise ValueError("the file is cut short")
        lead, marker, size = struct.unpack_from(">BBH", data, start)
        if lead != 0xFF or size < 2 or marker not in _NEEDED | _METADATA:
            raise ValueError("the file has an unusual segment")
        content_end = end = start + 2 + size
        if marker == _SCAN:
            next_marker = _END_OF_SCAN.search(data, content_end)
            end = next_marker.start() if next_marker else len(data)
        if marker in _NEEDED:
            yield _Segment(marker, data[start + 4 : content_end], data[content_end:end])
        start = end


def _join(segments: list[_Segment]) -> bytes:
    parts = [_START]
    for marker, content, pixels in segments:
        parts += [struct.pack(">BBH", 0xFF, marker, len(content) + 2), content, pixels]
    return b"".join([*parts, _END])
