"""Finds the `events` blocks of a story whose secrets are cut."""

import re
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.blocks import parse_blocks
from journal.notes.fences import FENCE, FENCE_SIGNS, is_events_fence
from journal.notes.secrets.yaml_comments import MARKED_COMMENT
from journal.source.mapped_text import MappedText

_FENCE_THAT_SAYS_EVENTS = LazyRegex(f"{FENCE}.*events", re.IGNORECASE, needs=FENCE_SIGNS)


class EventBlock(NamedTuple):
    row: int  # This is the index of its opening fence among the story's lines, which finds its place on the page.
    yaml: MappedText


def find_event_blocks(story: MappedText) -> list[EventBlock]:
    """Returns the story's blocks of events, in order."""
    if not _FENCE_THAT_SAYS_EVENTS.search(story.text):
        return []
    blocks = []
    for token in parse_blocks(story.text):
        if token.type == "fence" and token.map and is_events_fence(token.info):
            first, end = token.map
            lines = [story.line(row) for row in range(first + 1, end + 2)]
            # The GM's view keeps comments in the story, between marks, and they are no part of the YAML.
            comments = [(comment.start(), comment.end(), "") for comment in MARKED_COMMENT.finditer(token.content)]
            blocks.append(EventBlock(first, MappedText(token.content, lines).edited(comments)))
    return blocks
