"""Takes a note's own text out of a problem, since players may be looking at the preview."""

import re
from collections.abc import Iterable

from journal.problems import Problem
from journal.text import fold, keyword
from journal.yaml.keys import KNOWN

_LEFT_OUT = "…"
_QUOTATION = re.compile(r"“([^“”]*)”")
_QUOTED_WORD = re.compile(r"“([a-z-]+)”")
# This matches a stretch of a line between the signs that give YAML its shape.
_WORDS = re.compile(r"""[^\s\[\]{}:,"'#>-](?:[^\[\]{}:,"#]*[^\s\[\]{}:,"#])?""")


def for_players(problem: Problem, names: Iterable[str], file_text: str) -> Problem:
    """Returns the problem with `…` for all text from a note, other than the program's own keys and these names."""
    public = KNOWN | {keyword(name) for name in names}
    message = problem.message
    advice, *example = problem.hint.split("\n")
    if not problem.is_public:
        # A single word that the hint suggests, and that is nowhere in the file, is one of the system's or a setting.
        in_file = re.sub(r"[\s_-]+", "-", fold(file_text))
        suggested = {word for word in _QUOTED_WORD.findall(advice) if word not in in_file}
        message = _without_quotations(message, public)
        advice = _without_quotations(advice, public | suggested)
        example = [_shape_of(line, public) for line in example]
    fix = problem.fix._replace(old="", new=_shape_of(problem.fix.new, public)) if problem.fix else None
    return problem._replace(message=message, hint="\n".join([advice, *example]), fix=fix, shows_line=False)


def _without_quotations(text: str, public: frozenset[str]) -> str:
    if re.search("[“”]", _QUOTATION.sub("", text)):
        # The quoted text has quotes of its own, so there is no telling where it ends.
        return re.sub(r"(?s)[“”].*[“”]|[“”].*", f"“{_LEFT_OUT}”", text, count=1)
    return _QUOTATION.sub(lambda found: found[0] if keyword(found[1]) in public else f"“{_LEFT_OUT}”", text)


def _shape_of(yaml: str, public: frozenset[str]) -> str:
    """Returns lines of YAML with only their indents, punctuation and public keys."""

    def key_or_nothing(words: re.Match[str]) -> str:
        is_key = words.string.startswith(":", words.end())
        return words[0] if is_key and keyword(words[0]) in public else _LEFT_OUT

    # What stands between quotes is all text, even where it looks like a key.
    lines = [re.sub(r'"(?:[^"\\]|\\.)*"', '"text"', line) for line in yaml.split("\n")]
    return "\n".join(_WORDS.sub(key_or_nothing, line) for line in lines)
