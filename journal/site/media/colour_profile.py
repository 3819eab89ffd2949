"""Rewrites a picture's colour profile without its text, which can name a person, a device or a date."""

import struct

_HEADER_SIZE = 128
_NEEDED_TAGS = (b"rXYZ", b"gXYZ", b"bXYZ", b"rTRC", b"gTRC", b"bTRC", b"wtpt")
_NUMBER_TYPES = (b"XYZ ", b"curv", b"para", b"sf32")


def bare_profile(profile: bytes | None) -> bytes:
    """Returns an ICC profile that holds only the numbers of this one, or nothing if it is no simple RGB profile."""
    if not profile or profile[16:24] != b"RGB XYZ ":
        return b""
    try:
        tags = _number_tags(profile)
    except struct.error:
        return b""
    if not all(name in tags for name in _NEEDED_TAGS):
        return b""
    table, values = struct.pack(">I", len(tags)), b""
    values_start = _HEADER_SIZE + 4 + 12 * len(tags)
    for name, value in sorted(tags.items()):
        table += struct.pack(">4sII", name, values_start + len(values), len(value))
        values += value + bytes(-len(value) % 4)
    header = bytearray(_HEADER_SIZE)
    header[0:4] = struct.pack(">I", values_start + len(values))
    header[8:24] = profile[8:24]  # These bytes hold the version, the kind of device and the colour spaces.
    header[36:40] = b"acsp"
    header[68:80] = profile[68:80]  # These hold the white of the light source.
    return bytes(header) + table + values


def _number_tags(profile: bytes) -> dict[bytes, bytes]:
    (count,) = struct.unpack_from(">I", profile, _HEADER_SIZE)
    tags = {}
    for index in range(count):
        name, start, size = struct.unpack_from(">4sII", profile, _HEADER_SIZE + 4 + 12 * index)
        if name in (*_NEEDED_TAGS, b"chad") and profile.startswith(_NUMBER_TYPES, start):
            tags[name] = profile[start : start + size]
    return tags
