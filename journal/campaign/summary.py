"""Renders a note's `summary` with its links, for the top of the note's own page."""

from journal.queries.facts import Snippet
from journal.text import keyword
from journal.yaml.values import Fields, Scalar


def linked_summary(fields: Fields) -> Snippet | None:
    """Returns the summary if it has links. Otherwise its plain words will do."""
    value = next((value for key, value in fields.pairs if keyword(key.text) == "summary"), None)
    if not isinstance(value, Scalar) or not ("[[" in value.text or "](" in value.text):
        return None
    from journal.queries.display import ValueWriter  # Few summaries have links, so this loads only for them.

    writer = ValueWriter(value.line)
    # An embed has no room in a line, so it becomes a link.
    writer.value(" ".join(value.text.replace("![", "[").split()))
    return writer.finish()
