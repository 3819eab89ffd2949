"""Removes a PNG's metadata without decoding it."""

import struct
import zlib
from collections.abc import Iterator

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}  # The keys are the colour types.
_PALETTE_TYPE = 3
_COLOUR_TYPES = (2, 3, 6)
_ROW_FILTERS = bytes(range(5))
_BLOCK_BYTES = 1 << 16


def strip(data: bytes, profile: bytes) -> bytes:
    """Returns the same pixels with this colour profile, and without metadata or data after the end."""
    chunks = _read_chunks(data)
    header = chunks[b"IHDR"]
    colour_type = header[9]
    kept = [(b"IHDR", header)]
    if profile and colour_type in _COLOUR_TYPES:
        kept.append((b"iCCP", b"ICC\0\0" + zlib.compress(profile)))
    if colour_type == _PALETTE_TYPE:
        kept.append((b"PLTE", chunks[b"PLTE"]))
    kept += [(b"IDAT", chunks[b"IDAT"]), (b"IEND", b"")]
    parts = [_SIGNATURE]
    for name, content in kept:
        parts += [struct.pack(">I4s", len(content), name), content, _checksum(name, content)]
    return b"".join(parts)


def check(data: bytes) -> None:
    """Raises `ValueError` unless `strip` can be used: the file is whole and ordinary, and holds just its rows."""
    try:
        chunks = _read_chunks(data)
        width, height, depth, colour_type, *methods = struct.unpack(">IIBBBBB", chunks[b"IHDR"])
        if any(methods) or b"tRNS" in chunks or b"acTL" in chunks:
            raise ValueError("the picture is interlaced or animated, or has transparent colours")
        if colour_type == _PALETTE_TYPE and b"PLTE" not in chunks:
            raise ValueError("the palette is missing")
        if data.find(b"eXIf") > data.find(b"IDAT") and b"eXIf" in chunks:
            raise ValueError("the header does not say which way up the picture is")
        row_size = 1 + (width * depth * _CHANNELS[colour_type] + 7) // 8
        _check_rows(chunks[b"IDAT"], row_size, height)
    except (KeyError, struct.error, zlib.error) as failure:
        raise ValueError("the file is damaged") from failure


def _check_rows(compressed: bytes, row_size: int, height: int) -> None:
    """Checks that there are as many rows as the header says. Further ones would be a part that nobody sees."""
    position = 0
    for block in _inflate(compressed):
        filters = block[-position % row_size :: row_size]
        position += len(block)
        if filters.strip(_ROW_FILTERS) or position > row_size * height:
            raise ValueError("the rows are damaged")
    if position < row_size * height:
        raise ValueError("rows are missing")


def _inflate(compressed: bytes) -> Iterator[bytes]:
    stream = zlib.decompressobj()
    for start in range(0, len(compressed), _BLOCK_BYTES):
        yield stream.decompress(compressed[start : start + _BLOCK_BYTES])
        if stream.unused_data:
            raise ValueError("data follows the last row")
    if not stream.eof:
        raise ValueError("the rows are cut short")


def _read_chunks(data: bytes) -> dict[bytes, bytes]:
    """Returns the content of each kind of chunk. Chunks of one kind are joined, as those of the pixels must be."""
    chunks: dict[bytes, list[bytes]] = {}
    start, previous = len(_SIGNATURE), b""
    while b"IEND" not in chunks:
        size, name = struct.unpack_from(">I4s", data, start)
        end = start + 8 + size
        content = data[start + 8 : end]
        if data[end : end + 4] != _checksum(name, content):
            raise ValueError("a checksum is wrong")
        if name == b"IDAT" and name in chunks and name != previous:
            raise ValueError("the pixels are interrupted")
        chunks.setdefault(name, []).append(content)
        start, previous = end + 4, name
    return {name: b"".join(contents) for name, contents in chunks.items()}


def _checksum(name: bytes, content: bytes) -> bytes:
    return struct.pack(">I", zlib.crc32(content, zlib.crc32(name)))
