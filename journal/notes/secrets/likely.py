"""Cuts the passages of a story that are only likely to be secrets."""

from collections.abc import Iterator

from journal.notes.secrets import asides, boxes, columns, hidden_markup, labels
from journal.notes.secrets.cuts import Cut, CutStory
from journal.notes.secrets.extents import Layout
from journal.notes.secrets.lookalikes import refuse_stray_flags, refuse_stray_markers
from journal.notes.secrets.signs import OwnWords
from journal.source.mapped_text import MappedText


def cut_likely_secrets(story: CutStory, own: OwnWords) -> CutStory:
    """Returns the story with each likely secret cut. Raises `Invalid` at one that has no clear end.

    Each step reads what the one before left, so a heading or label inside a box reaches no further than the box.
    """
    refuse_stray_flags(story.public)
    layout = Layout(story.public.text)
    for find in (_boxes, _sections, _labels, _within_lines):
        if layout.text != story.public.text:
            layout = Layout(story.public.text)
        story = story.without(find(story.public, layout, own))
    refuse_stray_markers(story.public, own)
    return story


def _boxes(story: MappedText, layout: Layout, own: OwnWords) -> Iterator[Cut]:
    yield from hidden_markup.find_hidden_html(story, layout, own)
    yield from hidden_markup.find_other_comments(story)
    yield from hidden_markup.find_tagged_boxes(story, own)
    yield from boxes.find_callouts(layout, own)
    yield from boxes.find_indented_boxes(layout, own)
    yield from boxes.find_fenced_boxes(story, layout, own)
    yield from asides.find_spoilers(layout)
    yield from asides.find_quoted_keys(layout, own)


def _sections(story: MappedText, layout: Layout, own: OwnWords) -> Iterator[Cut]:
    return labels.find_likely_sections(layout, own)


def _labels(story: MappedText, layout: Layout, own: OwnWords) -> Iterator[Cut]:
    yield from labels.find_labels(layout, own)
    yield from labels.find_gm_fields(layout, own)
    yield from columns.find_columns(layout, own)


def _within_lines(story: MappedText, layout: Layout, own: OwnWords) -> Iterator[Cut]:
    yield from asides.find_brackets(story, layout, own)
    yield from asides.find_labels_in_mid_line(layout, own)
