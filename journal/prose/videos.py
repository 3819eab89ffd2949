"""Turns an embedded YouTube video into a plain link, so that a page loads nothing from YouTube."""

import re

from journal.lazy_regex import LazyRegex

_WATCH = "https://www.youtube.com/watch?v="
_YOUTUBE = LazyRegex(
    r"(?:https?:)?//(?:(?:www|m|music)\.)?(?:youtube(?:-nocookie)?\.com|youtu\.be)/", re.IGNORECASE, needs=("//",)
)
_PLAYER = LazyRegex(r"embed/(?!videoseries)([\w-]+)")
_FRAME = LazyRegex(
    rf"""<iframe\b[^<>]*?\ssrc=["']?(?P<address>{_YOUTUBE.pattern}[^\s"'<>]*)[^<>]*>(?:\s*</iframe>)?""",
    re.IGNORECASE,
    needs=("//",),
)


def youtube_page(address: str) -> str:
    """Returns the page on which to watch the video at an address, or nothing if it is not YouTube's."""
    host = _YOUTUBE.match(address)
    if not host:
        return ""
    if player := _PLAYER.compiled.match(address, host.end()):
        return _WATCH + player[1]
    return f"https:{address}" if address.startswith("//") else address


def holds_youtube_frame(html: str) -> bool:
    return bool(_FRAME.search(html))


def frames_as_links(html: str) -> str:
    """Returns HTML in which each of YouTube's frames is a link. It has yet to be sanitised."""

    def link(frame: re.Match[str]) -> str:
        page = youtube_page(frame["address"])
        return f'<a href="{page}">{page}</a>'

    return _FRAME.sub(link, html)
