"""Things that only look like a secret's marker. The GM meant to hide something, so the note fails closed."""

import re

from journal.notes.excerpt import Excerpt
from journal.notes.secrets.names import GM
from journal.problems import Invalid
from journal.text import one_slip_apart

_WORD = rf"(?<![a-z])(?:{GM}(?:[-_ ]?(?:only|notes?))?|secrets?|spoilers?|private|hidden)(?![a-z])"
_LABEL = rf"(?:{GM}[-_ ]*(?:notes?|only|secrets?))"
SECRET_TAG = re.compile(r"secret|private|spoilers?|[gd]m[-_/]?(?:only|notes?|secrets?)", re.IGNORECASE)

_IN_TAG = r"<[a-z][^<>]{0,500}?"
# Each is tried only where its trigger is in the text, and starts with a fixed character, which is quick to find.
_LOOKALIKES = (
    # Callouts
    ("[!", rf"\[![^\]\n]{{0,60}}?{_WORD}[^\]\n]{{0,60}}\]|\[!\w+[^\]\n]{{0,60}}\][+-]? *\W{{0,3}}{_LABEL}"),
    (">", rf"> *(?:!\[|\[ +!|\[){_WORD}\](?![\](\[])"),
    # Other tools' boxes and spoilers
    ("[/", rf"\[/{_WORD}\]"),
    (":::", rf":::[^\n]{{0,40}}?{_WORD}"),
    ("!!!", rf"!!! *(?:{_WORD}|\w+ +\"{_LABEL})"),
    ("???", rf"\?\?\?\+? *(?:{_WORD}|\w+ +\"{_LABEL})"),
    ("```", rf"```[ {{.]*(?:ad-)?{_WORD}|```ad-\w+\s+title: *{_LABEL}"),
    ("~~~", rf"~~~[ {{.]*(?:ad-)?{_WORD}"),
    (">!", r">![^\n]{1,500}!<"),
    # HTML
    ("<", rf"<{_WORD}[\s>]|<(?:h\d|summary)[^<>]{{0,200}}>\s*(?:<\w+>)?(?:[^<]{{0,40}}{_LABEL}|{_WORD}:?\s*<)"),
    ("<", r"<[a-z]\w*(?:\s(?:[^<>\"']|\"[^\"<]*\"|'[^'<]*'){0,500}?)?(?<=[\s\"'])hidden(?=[\s=/>])"),
    ("<", rf"{_IN_TAG}\s(?:class|id|data-[\w-]+)\s*=\s*(?:[\"'][^\"'<>]{{0,200}}?)?{_WORD}"),
    ("<", rf"{_IN_TAG}(?:display\s*:\s*none|visibility\s*:\s*hidden|(?:opacity|font-size)\s*:\s*0(?![.\d]))"),
    ("<", r"<!\s*[–—]|<!-(?!-)|<! +--|<--[^<>]{0,500}-->"),
    # Other tools' comments, conditions and classes
    ("{", rf"\{{[{{%][<%-]?\s*(?:(?:if|unless)\s[^{{}}\n]{{0,60}}?)?(?:{_WORD}|(?:end)?comment\b|/\*)"),
    ("{", rf"\{{:?[^{{}}\n]{{0,60}}?\.{_WORD}[^{{}}\n]{{0,60}}\}}|\{{#\s"),
    # A tag, a heading without its space, a label, or a flag outside the front matter
    ("#", rf"#(?<!\S#)(?:{SECRET_TAG.pattern})(?![\w/-])"),
    ("#", rf"\n[ >]*+#{{1,6}}(?:{_LABEL}|secrets\b|prep\b *\n)"),
    ("\n", rf"\n[ \t>*_(\[-]*+{_LABEL}[*_]*(?:[:)\]]| *\n)"),
    (":", r"\n[ \t]*+(?:secret|private|draft) *::? *(?:true|yes) *\n"),
    (":", r"\n[ \t]*+(?:dg-)?publi(?:sh|shed|c) *::? *(?:false|no) *\n"),
)
_CALLOUT_TYPE = re.compile(r"\[!(\w+)")


def refuse_lookalikes(story: Excerpt) -> None:
    """Looks through a story whose real secrets are already cut."""
    text = "\n" + story.text.lower().replace("’", "'") + "\n"
    found = [match for trigger, pattern in _LOOKALIKES if trigger in text and (match := re.search(pattern, text))]
    found += [kind for kind in _CALLOUT_TYPE.finditer(text) if one_slip_apart(kind[1], "secret")]
    if found:
        first = min(found, key=lambda match: match.start())
        raise Invalid(
            Excerpt(text[1:], story.lines).position(first.start() - (first[0][0] != "\n")),
            f"“{first[0].strip().splitlines()[0][:40]}” looks like the mark of a secret, but hides nothing",
            "Put a secret between %% and %%, in a > [!secret] callout or under a “## GM notes” heading, "
            "or put secret: true in the front matter. If it is no secret, reword it.",
        )
