"""Finds the secret comments in front matter and in blocks of events, which the GM's view shows with the story."""

import re

from journal.lazy_regex import LazyRegex
from journal.notes.secrets.cuts import BLOCK_CLOSE, BLOCK_OPEN, INLINE_CLOSE, INLINE_OPEN, MARKS
from journal.source.mapped_text import MappedText

MARKED_COMMENT = LazyRegex(
    f"{INLINE_OPEN}.*?{INLINE_CLOSE}|\n\n{BLOCK_OPEN}.*?{BLOCK_CLOSE}\n\n", re.DOTALL, needs=(INLINE_OPEN, BLOCK_OPEN)
)
_PUNCTUATION = LazyRegex(r"[!-/:-@\[-`{-~]")


def comments_in(marked_yaml: str) -> tuple[str, ...]:
    """Returns the words of each comment in YAML as the GM's view has it. The players' YAML has none."""
    comments = (" ".join(MARKS.sub("", comment).split()) for comment in MARKED_COMMENT.findall(marked_yaml))
    return tuple(comment for comment in comments if comment)


def with_comments_below(markdown: MappedText, comments: tuple[str, ...]) -> MappedText:
    """Returns a story followed by these comments as secrets. They are escaped, since they are no Markdown."""
    if not comments:
        return markdown
    escaped = (_PUNCTUATION.sub(r"\\\g<0>", comment) for comment in comments)
    below = "".join(f"\n\n{BLOCK_OPEN}\n\n{comment}\n\n{BLOCK_CLOSE}\n" for comment in escaped)
    end = len(markdown.text)
    return markdown.edited([(end, end, below)])
