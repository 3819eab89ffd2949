"""Writes the text of a new log."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

_PLAIN = re.compile(r"(?!(?i:null|true|false|yes|no|on|off)$)[^\W\d_][\w'’ .-]*")


class NextParty(NamedTuple):
    """Holds who is expected at the next session."""

    names: list[str]
    joiners: list[str]  # The log gets a `join` for each of these.
    perhaps_new: list[str]  # No roster names them, but sessions without one have counted them in.


def quoted(text: str) -> str:
    """Returns text as YAML that reads back the same, also inside brackets."""
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def log_text(keys: dict[str, str], party: NextParty, examples: Sequence[str]) -> str:
    """Returns the log. `keys` are YAML already, and those without a value are left out."""
    keys = keys | {"party": f"[{', '.join(map(quoted, party.names))}]" if party.names else ""}
    lines = ["---", *(f"{key}: {value}" for key, value in keys.items() if value), "events:"]
    lines += [f"  - join: {quoted(name)}" for name in party.joiners]
    for name in party.perhaps_new:
        lines += [f"  # If {name} is new, use this line, or earlier sessions count for them too:"]
        lines += [f"  # - join: {quoted(name)}"]
    if examples:
        lines.append("  # To use an example, remove its # and the space after it. `journal rules` lists every event.")
        lines += [f"  # - {example}" for example in examples]
    return "\n".join([*lines, "---", "", ""])
