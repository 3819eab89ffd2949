"""Follows every link in the campaign: where each leads, who mentions whom, and which are dead."""

from collections.abc import Callable
from typing import NamedTuple

from journal.audience import Audience
from journal.campaign.assemble import Campaign
from journal.campaign.links.resolver import LinkResolver
from journal.campaign.links.sections import SectionFinder
from journal.campaign.stories import Destination, PackedStory, Stories, destination_of
from journal.notes.image_key import ImageKey
from journal.notes.note import Note
from journal.notes.note_names import name_key
from journal.notes.pins import PinKey
from journal.prose.story import Link
from journal.source.files import IMAGE_SUFFIXES, Attachment, folder_of, name_of, stem
from journal.source.tools.obsidian import DRAWING, exported_pictures


class LinkGraph(NamedTuple):
    """Says where links lead. Each is known by its index among all of its story's, so moving it changes nothing."""

    targets: dict[str, list[str]]  # For each note, this has the id, path or folder/ that each link leads to, or "".
    mentions: dict[str, dict[str, int]]  # For each note, this has the first link to it from each other note.
    images: dict[str, str]  # This has each note's `image`, and under the settings' path the banner.
    attachments: dict[str, Attachment]  # These are the ones in use.
    pins: dict[str, dict[str, list[PinKey]]]  # These are by the picture's path, and then by the note's id.
    dead_links: list[tuple[str, int]]  # Each has the id of its note. A link to something withheld is not among them.
    dead_images: list[tuple[str, ImageKey]]  # Each has the path of the file that it stands in.
    find: Callable[[Link, Note], str]  # This returns where any other link would lead from a note.

    def with_targets(self, note_id: str, story: PackedStory) -> list[tuple[Link, str]]:
        """Returns each link in a note's story with its target. Those of its facts and summary are left out."""
        return list(zip(story.links, self.targets[note_id][: len(story.links)], strict=True))


class Destinations(NamedTuple):
    """Holds all that following links needs of the stories. Most edits to a story leave it as it was."""

    by_note: dict[str, tuple[Destination, ...]]
    anchors: dict[str, list[str]]  # Only the notes of a file that is split into sessions have theirs here.


def destinations_in(stories: Stories, notes: dict[str, Note]) -> Destinations:
    split_files = {note.path for note in notes.values() if note.section}
    return Destinations(
        {note_id: story.destinations for note_id, story in stories.items()},
        {note.id: list(stories[note.id].anchors) for note in notes.values() if note.path in split_files},
    )


def follow_links(
    campaign: Campaign, destinations: Destinations, attachments: dict[str, Attachment], audience: Audience
) -> LinkGraph:
    """Returns where the campaign's links lead."""
    library, settings = campaign.library, campaign.settings
    secret = {path for path, file in attachments.items() if library.secret_paths.of_file(path, file.real)}
    visible = [path for path in attachments if audience.sees_secrets or path not in secret]
    resolver = LinkResolver(library.notes, sorted(visible), None if audience.sees_secrets else library.secret_paths)
    drawings = {key for note in library.withheld.values() if note.reason == DRAWING for key in note.name_keys}
    follower = _LinkFollower(resolver, library.notes, attachments, drawings, destinations.anchors)
    for note in library.notes.values():
        follower.follow_story(note, destinations.by_note[note.id])
    for path, note in library.notes.items():
        if note.image:
            follower.follow_image(path, note.image)
        for pin in note.pins:
            follower.follow_pin(note, pin)
    if settings.banner:
        follower.follow_image(settings.path, settings.banner)
    graph = follower.graph
    if not follower.dead_links and not graph.dead_images:
        return graph
    # These exist, though not as notes that this audience gets, so a link to one is no mistake.
    known = {name_key(name_of(path)) for path in secret}
    known.update(key for note in library.withheld.values() for key in note.name_keys)
    known.update(name_key(member.name) for member in campaign.members)
    return graph._replace(
        dead_links=[link for link, name in follower.dead_links.items() if not _names_any(name, known)],
        dead_images=[(path, image) for path, image in graph.dead_images if not _names_any(image.target, known)],
    )


class _LinkFollower:
    def __init__(
        self,
        resolver: LinkResolver,
        notes: dict[str, Note],
        attachments: dict[str, Attachment],
        drawings: set[str],
        anchors: dict[str, list[str]],
    ) -> None:
        self._sections = SectionFinder(notes, anchors)
        self.graph = LinkGraph({}, {}, {}, {}, {}, [], [], self._find_link)
        self.dead_links: dict[tuple[str, int], str] = {}  # This has the name in each, by its note's id and its index.
        self._resolver = resolver
        self._found_in: dict[str, dict[Destination, str]] = {}  # This is by the folder that a link stands in.
        self._notes = notes
        self._attachments = attachments
        self._drawings = drawings  # These are the name keys of Excalidraw's notes.

    def follow_story(self, note: Note, destinations: tuple[Destination, ...]) -> None:
        """Records each link as a mention, as an attachment in use or as dead."""
        found = self._found_in.setdefault(folder_of(note.path), {})
        targets = self.graph.targets[note.id] = []
        for index, destination in enumerate(destinations):
            kind, name, _ = destination
            # A link without a name leads into its own note, and any other leads to the same place from all its folder.
            if destination not in found or not name:
                found[destination] = "" if kind == "tag" else self._find_from(destination, note)
            target = found[destination]
            targets.append(target)
            if target in self._notes:
                if target != note.id:
                    self.graph.mentions.setdefault(target, {}).setdefault(note.id, index)
            elif target in self._attachments:
                self.graph.attachments[target] = self._attachments[target]
            elif not target and kind != "tag":
                self.dead_links[note.id, index] = name

    def _find_link(self, link: Link, note: Note) -> str:
        return self._find_from(destination_of(link), note)

    def _find_from(self, destination: Destination, note: Note) -> str:
        _, name, fragment = destination
        if name.startswith("/") and name[1:] in self._notes:
            return name[1:]  # This is how a query's result names a note.
        return self._sections.find(self._find(destination, note.id, folder_of(note.path)), fragment)

    def follow_image(self, path: str, image: ImageKey) -> None:
        if image.target.lower().startswith(("http://", "https://")):
            self.graph.images[path] = image.target
            return
        target = self._resolver.find(image.target, folder_of(path))
        if target.lower().endswith(IMAGE_SUFFIXES):
            self.graph.images[path] = target
            self.graph.attachments[target] = self._attachments[target]
        else:
            self.graph.dead_images.append((path, image))

    def follow_pin(self, note: Note, pin: PinKey) -> None:
        """Records a pin. It does not put its picture in use, since a map that no public note shows may be secret."""
        target = self._resolver.find(pin.map.target, folder_of(note.path))
        if target in self._attachments:
            self.graph.pins.setdefault(target, {}).setdefault(note.id, []).append(pin)
        else:
            self.graph.dead_images.append((note.path, pin.map))

    def _find(self, destination: Destination, path: str, folder: str) -> str:
        kind, name, fragment = destination
        if not name:
            return path if fragment else ""
        target = self._resolver.find(name, folder)
        if not target and kind == "link" and not fragment:
            return self._resolver.find_folder(name, folder)
        if not target and fragment:
            # The # may belong to the name, as in a note called “Door #3”.
            return self._resolver.find(f"{name} #{fragment}", folder)
        if not target and kind == "embed":
            return self._find_picture_of_drawing(name, folder)
        return target

    def _find_picture_of_drawing(self, drawing: str, folder: str) -> str:
        """Returns the picture that Excalidraw exported of a drawing, or nothing."""
        if name_key(name_of(drawing).removesuffix(".md")) not in self._drawings:
            return ""
        pictures = (self._resolver.find(name, folder) for name in exported_pictures(drawing))
        return next(filter(None, pictures), "")


def _names_any(target: str, name_keys: set[str]) -> bool:
    last = name_of(target.rstrip("/"))
    return any(name_key(name) in name_keys for name in (target, last, stem(last)))
