"""Tells the GM of lines that mention XP and are not counted."""

from journal.problems import Position, Problem, warning
from journal.text import counted

UNREAD_LINES = "lines with XP that is not counted"  # These are the kinds of the two warnings here.
NOTHING_READ = "campaigns whose XP is not counted"


def unread_line(path: str, at: Position) -> Problem:
    hint = (
        "To count it, reword it or add a pattern under read: in campaign.yaml. "
        'A pattern without a verb, such as "Exploring: {}", says that a line is not to be counted.'
    )
    message = "this line has XP that nothing in read: counts"
    return warning(path, at, message, hint, UNREAD_LINES, is_public=True)


def nothing_is_read(lines_by_path: list[tuple[str, int]]) -> Problem:
    """Describes all such lines at once, at the first, for a campaign that has no events."""
    path, line = lines_by_path[0]
    verb = "mentions" if len(lines_by_path) == 1 else "mention"
    message = f"{counted(len(lines_by_path), 'line')} in your logs {verb} XP, and nothing is counted yet"
    hint = (
        "Run `journal init`. It works out how you record XP, and changes no log. "
        "If you have run it, turn on the pattern that fits your logs, under read: in campaign.yaml."
    )
    return warning(path, Position(line), message, hint, NOTHING_READ, is_public=True)
