"""Lists the keys that affect totals or secrecy. A guess about broken YAML must never move one or turn it into text."""

import re

from journal.lazy_regex import LazyRegex

FLAGS = frozenset(
    {"secret", "private", "draft", "hidden", "publish", "published", "public", "dg-publish", "share", "headless"}
)
# These hold flags, or decide in some other way who sees a note.
ABOUT_SECRECY = FLAGS | {"cascade", "build", "_build", "password", "for", "notes", "not-secret", "secret-words"}
# These belong at the margin of the front matter.
NOTE_KEYS = FLAGS | {"events", "xp", "party", "absent", "session", "date", "type", "start", "npc", "title", "summary"}
NOTE_KEYS |= {"when", "player", "image", "tags", "aliases"}
# These start an event, or add to one, in every system. A system may have more.
VERBS = frozenset({"award", "split", "loot", "pay", "give", "join", "leave", "begin", "end", "day", "expect", "rule"})
COMING_OR_GOING = ("join", "leave", "dies")  # These verbs change who is in the party.
DETAILS = frozenset({"who", "note", "gm", "secret", "override", "pending", "count", "value", "to"})
KNOWN = ABOUT_SECRECY | NOTE_KEYS | VERBS | DETAILS

_ENTRIES = (
    rf"(?:{'|'.join(sorted(FLAGS))})\s*:?\s*[\"']?(?:true|false|yes|no)\b",
    r"(?:xp|award|split): ?[-+]?\d",
    r"(?:events|party):\s*(?:[-\[{]|$)",
    r"type: ?(?:session|pc|npc)\b",
    r"(?:gm|absent):",
    r"(?:npc|pending): ?(?:true|yes)\b",
)
_ENTRY = LazyRegex(rf"(?<![\w-])(?:{'|'.join(_ENTRIES)})", re.IGNORECASE)
_KEY_OF_AN_EVENT = LazyRegex(rf"(?<![\w-])(?:{'|'.join(sorted(VERBS | DETAILS))}):")
_SECRET_LABEL = LazyRegex(r"\b(?:secrets?|spoilers?|private|hidden|[gd]m\b[^:]{0,10}):", re.IGNORECASE)
_YES_OR_NO = r"(?:true|false|yes|no|on|off)"
_ANY_FLAG = LazyRegex(rf"^{_YES_OR_NO}:|: ?{_YES_OR_NO}\s*(?:$|[,;]|[\w-]+:)", re.IGNORECASE)


def holds_an_entry(text: str, in_event: bool) -> bool:
    """Tells whether some text holds a flag, a remark or an event, which quotes around it would turn into words."""
    return bool(_ENTRY.search(text) or (in_event and _KEY_OF_AN_EVENT.search(text)))


def might_be_about_secrecy(text: str) -> bool:
    """Tells whether some text holds a label such as `Secret:`, or what could be a flag that is not known here."""
    return bool(_SECRET_LABEL.search(text) or _ANY_FLAG.search(text))
