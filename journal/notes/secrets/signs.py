"""Judges whether a heading, label, tag or name means secrecy.

A mark is a wording that the manual promises, or one of the GM's `secret-words`. A sign is only likely to mean secrecy.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from journal.lazy_regex import LazyRegex
from journal.notes.secrets.wordings import (
    could_spell_a_wording,
    find_wordings,
    joined,
    joined_set,
    without_markup,
    wordings,
    words_of,
)
from journal.source.files import stem

_BRACKETED = LazyRegex(r"[(\[]([^()\[\]]*)[)\]]")
_SEPARATOR = LazyRegex(r":|\s-+\s|[–—|]")
_CAMEL_CASE_JOINT = LazyRegex(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_NAME_AND_SUFFIX = LazyRegex(r"([^\W_]+)([_.-])([^\W_]+)")
_TAG_IN_HEADING = LazyRegex(r"\s#\w\S*")
_MOST_WORDS_IN_A_LABEL = 5
_LIFTED = "?"  # This stands for a word of a wording under `not-secret`.


class OwnWords(NamedTuple):
    """Holds the settings `secret-words` and `not-secret`."""

    secret: tuple[str, ...] = ()
    not_secret: tuple[str, ...] = ()


NO_OWN_WORDS = OwnWords()


class Sign(NamedTuple):
    """Says why a whole note or file is withheld."""

    reason: str
    is_guess: bool
    line: int = 0  # The warning goes on this line. With 0 there is none.


@lru_cache(maxsize=4096)
def _is_plainly_innocent(text: str, own: OwnWords) -> bool:
    """Tells quickly that a text is no mark or sign of any kind, as most are not.

    Every test below only leaves out some of a text's words, and looks for a wording in the rest. That is certain only
    for ASCII, in which removing markup cannot split a word.
    """
    if own.secret or not text.isascii():
        return False
    return not could_spell_a_wording(words_of(text), _all_signs())


@cache
def _all_signs() -> frozenset[str]:
    phrases = wordings("marked-phrases", "phrases")
    with_characters = wordings("marked-phrases", "phrases", gm="gm-or-character")
    return phrases | with_characters | wordings("marked-headings", "secret-words", "gm-words", "gm", "states")


def is_secret_heading(heading: str, own: OwnWords = NO_OWN_WORDS) -> bool:
    """Tells whether a heading is a mark of secrecy, and no mere sign."""
    if _is_plainly_innocent(heading, own):
        return False
    if is_own_word(heading, own) or _holds(without_markup(heading), wordings("marked-phrases"), own):
        return True
    untagged = without_markup(_TAG_IN_HEADING.sub("", heading))
    return "".join(_words(untagged, own)) in wordings("marked-headings")


def is_own_word(text: str, own: OwnWords) -> bool:
    """Tells whether a text, or its part before a colon, after a dash or in brackets, is one of the `secret-words`."""
    if not own.secret:
        return False
    shown = without_markup(text)
    for part in (shown, *_parts(shown), *_BRACKETED.findall(shown)):
        words = _words(part, own)
        if not joined_set(own.secret).isdisjoint(("".join(words), "".join(_without_numbers(words)))):
            return True
    return False


def holds_phrase(text: str, own: OwnWords) -> bool:
    """Tells whether a text holds a phrase such as "GM notes" or "not for players"."""
    if _is_plainly_innocent(text, own):
        return False
    return _holds(text, wordings("marked-phrases", "phrases"), own)


@lru_cache(maxsize=4096)
def is_phrase(text: str, own: OwnWords) -> bool:
    """Tells whether a text is such a phrase, with nothing beside it but words that often go with one."""
    if _is_plainly_innocent(text, own):
        return False
    words = _without_numbers(_words(text, own))
    if "".join(words) in wordings("marked-phrases", "phrases", gm="gm-or-character"):
        return True
    return _is_made_of(words, wordings("marked-phrases", "phrases"), wordings("companions", "secret-words", "gm-words"))


@lru_cache(maxsize=4096)
def is_label(text: str, own: OwnWords) -> bool:
    """Tells whether the words before a colon, or at the head of a column, are a sign.

    A bare "GM" is none, since it usually says who ran the game or who is speaking.
    """
    if _is_plainly_innocent(text, own):
        return False
    shown = without_markup(text)
    outside_brackets = _BRACKETED.sub(" ", shown)
    if is_own_word(shown, own) or _is_gm_wording(outside_brackets, own) or _is_secret_wording(outside_brackets, own):
        return True
    if _is_short_label_with_phrase(outside_brackets, own):
        return True
    return any(is_phrase(part, own) or _is_secret_wording(part, own) for part in _BRACKETED.findall(shown))


def _is_short_label_with_phrase(text: str, own: OwnWords) -> bool:
    """Tells whether a text is like "Important GM note", and no start of a sentence like "As the GM notes"."""
    words = words_of(text)
    if len(words) > _MOST_WORDS_IN_A_LABEL or re.search(r"[(\[]|[.!?,;] ", text):
        return False
    return wordings("articles").isdisjoint(words[:2]) and holds_phrase(" ".join(words[:4]), own)


def is_gm(text: str, own: OwnWords) -> bool:
    """Tells whether a text is just a name for the GM."""
    return "".join(_words(text, own)) in wordings("gm")


@lru_cache(maxsize=4096)
def is_state(text: str, own: OwnWords) -> bool:
    """Tells whether a tag, a status or the name of a box is a sign."""
    if _is_plainly_innocent(text, own):
        return False
    return is_gm(text, own) or is_label(text, own) or "".join(_words(text, own)) in wordings("states")


def names_a_secret(name: str, own: OwnWords) -> bool:
    """Tells whether the name of a box or a class is a sign, or any word of it is."""
    return is_state(name, own) or any(is_state(word, own) for word in _words(name, own))


@lru_cache(maxsize=4096)
def is_likely_heading(heading: str, own: OwnWords) -> bool:
    """Tells whether a heading or a name is a mark or a sign."""
    if _is_plainly_innocent(heading, own):
        return False
    shown = without_markup(heading)
    if is_likely_title(heading, own):
        return True
    first, *others = _parts(shown)
    if _is_secret_wording(first, own) or (is_gm(first, own) and not others):
        return True
    # In "Session 4: Secrets" the word is the session's title.
    is_numbered = any(letter.isdigit() for letter in first)
    return bool(others) and not is_numbered and _is_secret_wording(others[-1], own)


def is_likely_title(title: str, own: OwnWords) -> bool:
    """Tells whether a title is a sign in a way that no story's title would be."""
    if _is_plainly_innocent(title, own):
        return False
    shown = without_markup(title)
    if is_own_word(title, own) or holds_phrase(shown, own):
        return True
    if any(is_state(part, own) for part in _BRACKETED.findall(shown)):
        return True
    parts = _parts(shown)
    return any(_is_gm_wording(part, own) for part in parts) or (len(parts) > 1 and is_gm(parts[-1], own))


def reason_from_name(path: str, own: OwnWords) -> str:
    """Returns why the words in a path make the file secret, or nothing."""
    sign = sign_in_path(path, own)
    return sign.reason if sign else ""


def sign_in_path(path: str, own: OwnWords = NO_OWN_WORDS) -> Sign | None:
    """Returns what makes a file secret in the names of its folders or its own name. A mark wins over a guess."""
    found = [_sign_in_folder(folder, own) for folder in path.split("/")[:-1]]
    found.append(_sign_in_file_name(stem(path), own))
    return min(filter(None, found), key=lambda sign: sign.is_guess, default=None)


@lru_cache(maxsize=4096)
def _sign_in_folder(name: str, own: OwnWords) -> Sign | None:
    if is_own_word(name, own):
        return Sign("its folder's name is under secret-words in campaign.yaml", is_guess=False)
    spaced = re.sub(r"\d+", " ", name)
    for words in (_words(spaced, own), _words(_CAMEL_CASE_JOINT.sub(" ", spaced), own)):
        marked = [word for word in words if word in wordings("marked-folder-words")]
        if marked and not _is_lifted(name, own):
            # "The Secret of the Hill" may well be an adventure that was played.
            may_be_story = all(word in wordings("secret-words") for word in marked)
            is_guess = may_be_story and not _is_secret_wording(" ".join(words), own)
            return Sign(f"its folder's name holds the word “{marked[0]}”", is_guess)
    is_listed = "".join(_words(spaced, own)) in wordings("folders")
    if is_listed or is_likely_heading(name, own) or _holds(name, wordings("gm"), own):
        return Sign("its folder's name suggests a secret", is_guess=True, line=1)
    return None


@lru_cache(maxsize=16384)
def _sign_in_file_name(name: str, own: OwnWords) -> Sign | None:
    if is_secret_heading(name, own):
        return Sign("its file name marks it as the GM's", is_guess=False)
    without_digits = re.sub(r"\d+", " ", name)  # The words may be run together, as in "session5prep".
    is_run_together = not _is_plainly_innocent(without_digits, own) and _is_gm_wording(without_digits, own)
    has_sign = is_run_together or _has_secret_affix(name, own) or _is_called_a_draft(name, own)
    if is_likely_heading(name, own) or (has_sign and not _is_lifted(name, own)):
        return Sign("its file name suggests a secret", is_guess=True, line=1)
    return None


def _is_called_a_draft(name: str, own: OwnWords) -> bool:
    """Tells whether a file name is like `Session 6 (draft)`."""
    return any("".join(_words(part, own)) in wordings("draft-keys") for part in _BRACKETED.findall(name))


def _has_secret_affix(name: str, own: OwnWords) -> bool:
    """Tells whether a file name is like `ana_gm`, `gm-ana` or `ana_secret`."""
    words = _words(_CAMEL_CASE_JOINT.sub(" ", name), own)
    if len(words) < 2 or words[-2] in wordings("articles"):
        return False
    if words[-1] in wordings("gm") or words[0] in ("gm", "dm"):
        return True
    match = _NAME_AND_SUFFIX.fullmatch(name)
    if not match:
        return False
    # A hyphen is how a title such as "Dark Secrets" becomes a file name.
    return words[-1] in wordings("gm-words") or (match[2] != "-" and words[-1] in wordings("secret-words"))


def _parts(text: str) -> list[str]:
    """Returns what stands between a text's colons and dashes, leaving out what is in brackets."""
    return _SEPARATOR.split(_BRACKETED.sub(" ", _TAG_IN_HEADING.sub("", text)))


def _is_secret_wording(text: str, own: OwnWords) -> bool:
    return _is_made_of(_without_numbers(_words(text, own)), wordings("secret-words"), wordings("companions"))


def _is_gm_wording(text: str, own: OwnWords) -> bool:
    words = _without_numbers(_words(text, own))
    return is_phrase(text, own) or _is_made_of(words, wordings("gm-words"), wordings("companions", "secret-words"))


def _is_made_of(words: list[str], signs: frozenset[str], companions: frozenset[str]) -> bool:
    """Tells whether the words hold one of the signs, and otherwise only companions."""
    in_signs = {index for run in find_wordings(words, signs) for index in run}
    return bool(in_signs) and all(index in in_signs or word in companions for index, word in enumerate(words))


def _holds(text: str, signs: frozenset[str], own: OwnWords) -> bool:
    """Tells whether a text holds one of the signs, other than wholly inside a wording under `not-secret`."""
    words = words_of(text)
    lifted = list(find_wordings(words, joined_set(own.not_secret)))
    return any(not any(run[0] in span and run[-1] in span for span in lifted) for run in find_wordings(words, signs))


def _is_lifted(name: str, own: OwnWords) -> bool:
    return joined(name) in joined_set(own.not_secret)


def _words(text: str, own: OwnWords) -> list[str]:
    """Returns a text's words, with those of any wording under `not-secret` made meaningless."""
    words = words_of(text)
    if not own.not_secret:
        return list(words)
    lifted = {index for run in find_wordings(words, joined_set(own.not_secret)) for index in run}
    return [_LIFTED if index in lifted else word for index, word in enumerate(words)]


def _without_numbers(words: list[str]) -> list[str]:
    return [word for word in words if not word.isdigit()]
