"""Looks at and rewrites single lines of YAML, without a parser, since they may be broken."""

from journal.lazy_regex import LazyRegex
from journal.text import keyword

_KEY = r"[^\s\[\]{}:\"'#-][^\[\]{}:]*"
_BEFORE_VALUE = LazyRegex(rf"\s*(?:- +)*(?:{_KEY}:[ \t]+)?")
_LEADING_KEY = LazyRegex(r"\s*(?:- *)*[\"']?([^\s\[\]{}:\"'#][^\[\]{}:\"']*)[\"']?\s*:")
_NEXT_KEY_OR_CLOSING_BRACE = LazyRegex(r",\s*[\w-]+:\s|\}[\s\]]*(?:,\s*\{.*|#.*)?$")
_COMMENT = LazyRegex(r"\s+#(?!\d)")  # `Cell #9` keeps its number.
_KEY_WITHOUT_SPACE = LazyRegex(r"((?:^\s*(?:- +)?|[{,\[]\s*)[^\W\d][\w-]*:)(?=[^\s/])")


def indent_of(row: str) -> int:
    return len(row) - len(row.lstrip())


def key_column(row: str) -> int:
    """Returns how far a line's first word is from the margin, past any dashes."""
    return len(row) - len(row.lstrip(" -"))


def is_list_item(row: str) -> bool:
    return row.lstrip().startswith("-")


def key_of(row: str) -> str:
    """Returns the key that a line starts with, in the form in which keys are compared, or an empty string."""
    found = _LEADING_KEY.match(row)
    return keyword(found[1]) if found else ""


def outer_key(rows: list[str], index: int) -> str:
    """Returns the key at the margin under which a line stands. Lines under no key are taken for events."""
    for row in reversed(rows[: index + 1]):
        if indent_of(row) == 0 and not is_list_item(row) and key_of(row):
            return key_of(row)
    return "events"


def value_start(row: str) -> int:
    """Returns where a line's value starts, after its dashes and its key."""
    before = _BEFORE_VALUE.match(row)
    return before.end() if before else 0


def value_end(row: str, start: int) -> int:
    """Returns where the value that begins at `start` ends: at the next key inside braces, else at any comment."""
    end = _NEXT_KEY_OR_CLOSING_BRACE.compiled.search(row, start) if "{" in row[:start] else None
    end = end or _COMMENT.compiled.search(row, start)
    return end.start() if end else len(row.rstrip())


def quote(row: str, start: int, end: int) -> str:
    """Returns the line with one stretch of it in double quotes, in place of any wrong or unpaired ones."""
    typed = row[start:end]
    inner = typed.strip()
    if len(inner) > 1 and inner[0] in "“‘'" and inner[-1] in "”’'":
        inner = inner[1:-1]
    elif inner.count('"') == 1 and inner.startswith('"'):
        inner = inner.removeprefix('"')
    inner = inner.replace("\\", "\\\\").replace('"', '\\"')
    return f'{row[: start + indent_of(typed)]}"{inner}"{row[end:]}'


def space_after_colons(row: str) -> str:
    return _KEY_WITHOUT_SPACE.sub(r"\1 ", row)
