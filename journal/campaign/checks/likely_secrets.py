"""Warns of the notes that only a likely sign of secrecy withholds."""

from collections.abc import Iterator

from journal.campaign.library import Library
from journal.problems import Position, Problem, warning

_HINT = (
    "If it is a secret, add secret: true, or list the wording under secret-words in campaign.yaml. "
    "If not, reword it, or list the wording under not-secret."
)


def guess_warnings(library: Library) -> Iterator[Problem]:
    """Yields a warning for each note that is withheld on a guess, without quoting it."""
    for path, note in library.withheld.items():
        if note.is_guess and note.sign_line:
            message = f"this note is withheld, because {note.reason}"
            problem = warning(path, Position(note.sign_line), message, _HINT, "notes that look secret")
            yield problem._replace(shows_line=False)
