"""Describes the fences around a block of code, for the regular expressions that look for them."""

import re

FENCE_SIGNS = ("```", "~~~")  # A text with neither of these has no fence.
FENCE = "(?:```|~~~)"  # This matches the first three characters of any fence.
# This is a whole fence that Markdown lets open a block. After backticks, the line may hold no further one.
OPENING_FENCE = r"(?:`{3,}+(?![^`\n]*`)|~{3,}+)"
# These need the MULTILINE flag. The second also passes over the bullets of a list.
FENCE_AFTER_QUOTES = rf"^[ \t>]*+{FENCE}"
FENCE_AFTER_BULLETS = rf"^[ \t>*+-]*+{FENCE}"


def is_events_fence(info: str) -> bool:
    """Tells whether the words after a code fence make it a block of events."""
    return "events" in re.findall(r"\w+", info.lower())
