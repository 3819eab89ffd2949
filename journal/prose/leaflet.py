"""Finds the picture in a block of Obsidian's Leaflet plugin."""

import re
from urllib.parse import quote

from journal.lazy_regex import LazyRegex

# The value may follow on the next line, as the first item of a list.
_IMAGE = LazyRegex(r"^images?:[ \t]*(?:\n[ \t]*- +)?(.+)", re.MULTILINE)
# Code keeps its comments when secrets are cut. After any other kind of mark, nothing more of the block is read.
_MAYBE_SECRET = LazyRegex(r"%%.*?%%|<!--.*?-->|(?:%%|<|\{[%#{]|\[!|\|\|).*", re.DOTALL)
_FIRST_NAME = LazyRegex(r"""[\s\["'!]*([^\[\]|"]+)""")


def leaflet_picture(block: str) -> str:
    """Returns Markdown that shows a block's picture. Further layers are left out, since one may be the GM's."""
    image = _IMAGE.search(_MAYBE_SECRET.sub("", block))
    name = _FIRST_NAME.match(image[1]) if image else None
    if not name:
        return ""
    target = name[1] if "[[" in name[0] else name[1].partition(", ")[0].rstrip("' ")
    address = quote(target.strip(), safe="/:%?=&", errors="replace")
    return f"![]({address})"
