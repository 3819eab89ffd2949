"""Blanks the metadata of an MP4 or QuickTime video, where a phone notes the place at which it was filmed."""

_HEADER_SIZE = 8
_METADATA = (b"udta", b"meta", b"uuid")
# Each kind of box that is looked into lists the kinds inside it that are looked into as well.
_HOLDERS = {b"": (b"moov",), b"moov": (b"trak",), b"trak": ()}


def without_metadata(data: bytes) -> bytes:
    """Returns a video in which each box of metadata is free space of the same size, so that no offset changes."""
    video = bytearray(data)
    _blank_boxes(video, 0, len(video), b"")
    return bytes(video)


def _blank_boxes(video: bytearray, start: int, end: int, holder: bytes) -> None:
    while start + _HEADER_SIZE <= end:
        size = int.from_bytes(video[start : start + 4])
        kind = bytes(video[start + 4 : start + _HEADER_SIZE])
        body = start + _HEADER_SIZE
        if size == 1:  # The real size follows, in eight bytes.
            size = int.from_bytes(video[body : body + 8])
            body += 8
        box_end = min(start + size, end) if size else end
        if box_end < body:
            return
        if kind in _METADATA:
            video[start + 4 : start + _HEADER_SIZE] = b"free"
            video[body:box_end] = bytes(box_end - body)
        elif kind in _HOLDERS[holder]:
            _blank_boxes(video, body, box_end, kind)
        start = box_end
