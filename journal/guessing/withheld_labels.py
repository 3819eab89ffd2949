"""Offers to publish what follows a label such as “GM's Notes:”, where withholding it keeps a pattern turned off."""

import re
from collections.abc import Iterator

from journal.guessing.entries import Entry, quoted_list
from journal.problems import Cause
from journal.source.files import Sources

# Only a short label on a line of its own is quoted, since any other text there may be secret.
_LABEL = re.compile(r"[#*_ ]*(?P<label>[\w'’]+(?: [\w'’]+)?)[*_]*:[*_\s]*")


def not_secret_entries(entries: list[Entry], sources: Sources) -> Iterator[Entry]:
    """Yields, as a comment, the `not-secret` setting for the first such label."""
    for entry in entries:
        problem = entry.obstacle
        if not problem or problem.cause is not Cause.EVENTS_IN_LIKELY_SECRET:
            continue
        line = sources.texts[problem.path].text().split("\n")[problem.line - 1]
        if found := _LABEL.fullmatch(line):
            evidence = f"What follows this label is withheld, and at {problem.path}:{problem.line} that takes in XP."
            doubt = "Turn this on if players may read what follows it, in every note."
            yield Entry("", f"not-secret: {quoted_list([found['label']])}", evidence, doubt=doubt)
            return
