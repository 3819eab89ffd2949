"""Lists the headings of a long story."""

from journal.campaign.stories import PackedStory
from journal.prose.story import HEADING_TAGS, WHOLE
from journal.site.views import Heading

_LONG = 3000  # This many characters of HTML fill about three screens of a phone.
_FEWEST = 3
_MOST_WITH_SUBHEADINGS = 40
_MOST = 200  # A longer list would help nobody, and would weigh on the page.


def contents_of(story: PackedStory) -> list[Heading]:
    """Returns the two highest levels of a story's headings, or none if the story is short or has few."""
    if len(story.anchors) < _FEWEST:
        return []
    size = story.anchors[WHOLE].size + sum(result.anchor.size for _, result in story.results)
    if size < _LONG:
        return []
    shown = {name: anchor for name, anchor in story.anchors.items() if anchor.heading and anchor.tag in HEADING_TAGS}
    for start, end in story.left_out:
        shown = {name: anchor for name, anchor in shown.items() if not start <= anchor.start < end}
    levels = sorted({anchor.tag for anchor in shown.values()})
    # A lone heading above all the others is the story's own title.
    if [anchor.tag for anchor in shown.values()].count(min(levels, default="")) == 1 and len(levels) > 2:
        levels = levels[1:]
    headings = [
        Heading(anchor.heading, name, anchor.tag != levels[0])
        for name, anchor in shown.items()
        if anchor.tag in levels[:2]
    ]
    main_headings = [heading for heading in headings if not heading.is_subheading]
    if len(headings) > _MOST_WITH_SUBHEADINGS and len(main_headings) >= _FEWEST:
        headings = main_headings
    return headings if _FEWEST <= len(headings) <= _MOST else []
