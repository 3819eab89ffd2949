"""Warns of the links that lead nowhere."""

from journal.campaign.links.graph import LinkGraph
from journal.campaign.stories import Stories
from journal.notes.image_key import ImageKey
from journal.notes.note import Note
from journal.problems import Problem, warning
from journal.prose.story import Link
from journal.source.files import ATTACHMENT_SUFFIXES, IMAGE_SUFFIXES, Sources, name_of
from journal.text import fold

_NO_PICTURES = tuple(suffix for suffix in ATTACHMENT_SUFFIXES if suffix not in IMAGE_SUFFIXES)


def dead_link_warnings(graph: LinkGraph, notes: dict[str, Note], stories: Stories, sources: Sources) -> list[Problem]:
    dead: list[tuple[str, Link | ImageKey]] = [
        *((notes[note_id].path, stories[note_id].link_at(index)) for note_id, index in graph.dead_links),
        *graph.dead_images,
    ]
    if not dead:
        return []
    other_files = {fold(name_of(path)) for path in sources.other_paths if not path.endswith("/")}
    return [_dead_link_warning(path, link, other_files) for path, link in dead]


def _dead_link_warning(path: str, link: Link | ImageKey, other_files: set[str]) -> Problem:
    name = name_of(link.target)
    if "." in name and fold(name) in other_files:
        message = f"“{link.target}” is there, but a site cannot show a file of its kind"
        hint = "Players see its words without a link. Save it as a PDF, a picture such as PNG, an MP3 or an MP4."
        return warning(path, link, message, hint, "files that cannot be shown")
    if isinstance(link, ImageKey) and link.target.lower().endswith(_NO_PICTURES):
        return warning(path, link, f"“{link.target}” is not a picture", "Name a PNG, JPEG, GIF, WebP or SVG file.")
    if link.target.lower().endswith(ATTACHMENT_SUFFIXES):
        hint = "Check its name, and that the file is among the notes: inside content/, if there is one."
        return warning(path, link, f"there is no file “{link.target}”", hint, "missing images and files")
    hint = "Players see its words without a link. Check the name, or write that note."
    return warning(path, link, f"no note answers to “{link.target}”", hint, "dead links")
