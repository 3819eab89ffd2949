"""Reads a story by the `read` setting. Most campaigns have none, so the code for it loads only when it is needed."""

from journal.notes.habits.findings import Findings
from journal.notes.habits.habits import Habits
from journal.notes.habits.vocabulary import Vocabulary
from journal.source.mapped_text import MappedText


def read_story(story: MappedText, habits: Habits) -> Findings:
    """Returns the events and the facts that a story's lines and tables state, and the mentions of XP left over."""
    if not habits.reads_stories:
        return Findings([], [], [])
    from journal.notes.habits.layout_reader import read_lines_and_tables

    return read_lines_and_tables(story, habits)


def find_xp_lines(story: MappedText, xp_name: str) -> list[int]:
    """Returns the number in the file of each line that mentions XP."""
    from journal.notes.habits.mentions import may_mention_xp, xp_lines
    from journal.notes.habits.story_layout import find_layout

    vocabulary = Vocabulary(xp_name=xp_name)
    if not may_mention_xp(story.text, vocabulary):
        return []
    layout = find_layout(story)
    return [layout.lines[index].number for index in xp_lines(layout, vocabulary)]
