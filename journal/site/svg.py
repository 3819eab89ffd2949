"""Keeps an SVG's drawing, without its comments, metadata, hidden layers, scripts or links to other hosts."""

import re
from xml.etree import ElementTree

_SVG, _XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"
_DROPPED = {"script", "foreignObject", "metadata", "title", "desc", "set", "animate", "handler", "listener"}
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_OUTSIDE_CSS = re.compile(r"/\*.*?\*/|@import[^;]*;?|url\((?!\s*[\"']?(?:#|data:))[^)]*\)", re.DOTALL | re.IGNORECASE)
_INSIDE = re.compile(r"#|data:image/(?:png|jpeg|gif|webp)[;,]")

ElementTree.register_namespace("", _SVG[1:-1])
ElementTree.register_namespace("xlink", _XLINK[1:-1])


def clean_svg(data: bytes) -> tuple[bytes, int, int]:
    """The drawing, its width and its height."""
    root = ElementTree.fromstring(data)
    if root.tag != f"{_SVG}svg":
        raise ValueError("not an SVG")
    _clean(root)
    size = [re.fullmatch(r"([\d.]+)(?:px)?", root.get(side, "")) for side in ("width", "height")]
    sides = [match[1] for match in size if match] if all(size) else re.split(r"[\s,]+", root.get("viewBox", ""))[2:]
    width, height = (round(float(side)) for side in sides) if len(sides) == 2 else (0, 0)
    return ElementTree.tostring(root, encoding="utf-8"), width, height


def _clean(element: ElementTree.Element) -> None:
    for name, value in list(element.attrib.items()):
        local = name.removeprefix(_XLINK)
        if local.lower().startswith(("on", "{", "data-")) or (local == "href" and not _INSIDE.match(value)):
            del element.attrib[name]
        elif local != "href":
            element.set(name, _OUTSIDE_CSS.sub("", value))
    if element.tag == f"{_SVG}style":
        element.text = _OUTSIDE_CSS.sub("", element.text or "")
    element[:] = [child for child in element if _is_drawn(child)]
    for child in element:
        _clean(child)


def _is_drawn(element: ElementTree.Element) -> bool:
    looks = f"{element.get('style')};display:{element.get('display')};visibility:{element.get('visibility')}"
    return element.tag.startswith(_SVG) and element.tag.removeprefix(_SVG) not in _DROPPED and not _HIDDEN.search(looks)
