"""Compares, suggests and spells out the words and numbers that people type."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

WIKILINK = re.compile(r"(!?)\[\[([^\[\]\n]++(?:\[[^\[\]\n]*+\][^\[\]\n]*+)*+)\]\]")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]+)\]\([^()\s]*[./][^()\s]*\)")
_NUMBERED_NAME = re.compile(r"[^#]+ #\d+")  # In “Door #3”, the # starts no heading.
_SLUG_LENGTH = 80
_DEEPEST_LINK = 4  # A tool that links names by itself may put links inside links.


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Returns the form in which names are compared, which ignores letter case, Unicode form and spacing."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).replace("’", "'")
    return " ".join(name.casefold().split())


@lru_cache(maxsize=4096)
def keyword(text: str) -> str:
    """Returns the form in which keys, verbs and folder names are compared: `Lucky Shot` is `lucky-shot`."""
    return re.sub(r"[\s_-]+", "-", fold(text)).strip("-")


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """Returns a text's words in lower-case ASCII, joined by hyphens. It is empty if there are none."""
    if not text.isascii():
        from anyascii import anyascii

        text = anyascii(unicodedata.normalize("NFC", text))
    return "-".join(re.findall(r"[a-z0-9]+", text.lower().replace("'", "")))[:_SLUG_LENGTH].rstrip("-")


def has_any(text: str, signs: Iterable[str]) -> bool:
    """Tells whether a text has any of these signs."""
    for sign in signs:  # noqa: SIM110 - This is called so often that a generator's cost would show.
        # One character is far quicker to find in a long text than several, so a sign's ends are looked for first.
        if sign[0] in text and sign[-1] in text and sign in text:
            return True
    return False


def upper_first(text: str) -> str:
    """Makes the first letter a capital. Unlike `capitalize`, it leaves a word such as XP as it is."""
    return text[:1].upper() + text[1:]


def title_from(name: str) -> str:
    """Returns a file or folder's name as a title: `old-mill` is `Old mill`."""
    return upper_first(re.sub(r"[-_]+", " ", name).strip() or name)


def natural(text: str) -> list[tuple[int, str]]:
    """Returns a sort key that puts 2 before 10."""
    parts = re.findall(r"(\d{1,18})|(\D+)", fold(text))
    return [(int(digits), "") if digits else (10**18, letters) for digits, letters in parts]


def ends_in_sharp(target: str) -> bool:
    """Tells whether a link's only # is part of a name such as C#."""
    return target.endswith("#") and bool(re.fullmatch(r"(?:[^#]*[ /])?[A-Za-z]#", target))


@lru_cache(maxsize=4096)
def split_wikilink(inside: str) -> tuple[str, str]:
    """Returns the target and the label of `[[target|label]]`. Without a label it reads as its note's name.

    The heading in `[[Note#Heading]]` is left out, since it may be a secret's.
    """
    target, _, label = inside.replace("\\|", "|").partition("|")
    target = target.strip()
    note = target if _NUMBERED_NAME.fullmatch(target) or ends_in_sharp(target) else target.partition("#")[0].strip()
    name = note.rpartition("/")[2].removesuffix(".md").strip()
    return target, label.strip() or name or note


def wikilink_heading(inside: str) -> str:
    """Returns the heading that `split_wikilink` leaves out of a link without a label, or else nothing."""
    target, _, label = inside.partition("|")
    if "#" not in target or label.strip() or _NUMBERED_NAME.fullmatch(target.strip()):
        return ""
    return target.partition("#")[2].strip()


def unlink(text: str) -> str:
    """Reduces each link in a text to its label."""
    if "](" in text:
        text = _MARKDOWN_LINK.sub(r"\1", text)
    for _ in range(_DEEPEST_LINK):
        if "[[" not in text:
            break
        text = WIKILINK.sub(_label_of, text)
    return text


def _label_of(wikilink: re.Match[str]) -> str:
    _, label = split_wikilink(wikilink[2])
    return label


def without_logins(text: str) -> str:
    """Takes the user name and password out of every URL in a text."""
    # The first form has no scheme, as in me:secret@host/path. In the second, a password may hold a slash.
    text = re.sub(r"(?<![^\s'\"])[^\s:/@]+:[^\s/@]+@(?=[\w.-]+[:/])", "", text)
    return re.sub(r"(?<=://)(?:[^/\s]*|[^/\s:]+:(?!\d+/)\S*)@", "", text)


@lru_cache(maxsize=4096)
def one_typo_apart(typed: str, meant: str) -> bool:
    """Tells whether one letter was added, dropped, changed or swapped with its neighbour."""
    if typed == meant or abs(len(typed) - len(meant)) > 1:
        return False
    differences = (index for index, (one, other) in enumerate(zip(typed, meant, strict=False)) if one != other)
    first = next(differences, None)
    if first is None:
        return True
    typed, meant = typed[first:], meant[first:]
    is_added = typed[1:] == meant
    is_dropped = typed == meant[1:]
    is_changed = typed[1:] == meant[1:]
    is_swapped = typed[:2] == meant[:2][::-1] and typed[2:] == meant[2:]
    return is_added or is_dropped or is_changed or is_swapped


def closest(typed: str, choices: Iterable[str]) -> str | None:
    """Returns the choice that was most likely meant, or None if none is near."""
    from difflib import get_close_matches

    by_form = {slug(choice) or fold(choice): choice for choice in choices}
    form = (slug(typed) or fold(typed))[:_SLUG_LENGTH]
    found = [other for other in by_form if one_typo_apart(form, other)] or get_close_matches(form, by_form, n=1)
    return by_form.get(form) or (by_form[found[0]] if found else None)


def suggest(typed: str, choices: Iterable[str]) -> str:
    """Returns a hint that names the likeliest choice, or else lists them."""
    choices = list(choices)
    if guess := closest(typed, choices):
        return f"Did you mean “{guess}”?"
    return f"Choose from: {', '.join(choices)}." if choices else "There are none to choose from."


def listed(words: Iterable[str], last: str = "and") -> str:
    """Joins words as a sentence would: `Ana, Bo and Cy`."""
    *first, final = list(words) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def agreeing(unit: str, amount: int) -> str:
    """Returns a plural unit as it reads after that amount: 1 coin, 1 penny, 1 stress, 2 coins."""
    if abs(amount) != 1 or unit.endswith(("ss", "us")):
        return unit
    if unit.endswith("ies"):
        return unit.removesuffix("ies") + "y"
    return unit.removesuffix("s")


def counted(number: int, one: str, many: str = "") -> str:
    """Writes a number with its noun: `1 level`, `1,200 levels`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def figure(number: int | Fraction) -> str:
    """Writes a number exactly: `1,079`, `149.4`, or `33 1/3` where decimals would not end."""
    if type(number) is int and number >= 0:  # This is by far the commonest case.
        return str(number) if number < 1000 else f"{number:,}"
    top, bottom = number.numerator, number.denominator
    if top < 0:
        return "−" + figure(-number)
    if bottom == 1:
        return f"{top:,}"
    whole, rest = divmod(top, bottom)
    if 10**6 % bottom == 0:
        return f"{whole:,}.{rest * 10**6 // bottom:06}".rstrip("0")
    return f"{whole:,} {rest}/{bottom}".removeprefix("0 ")


def percent(part: int | Fraction) -> str:
    return f"{figure(part * 100)}%"
