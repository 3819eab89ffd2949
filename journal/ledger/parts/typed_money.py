"""Tells sums of money from the names of items, as a GM types them."""

import re
from collections import Counter

from journal.lazy_regex import LazyRegex
from journal.ledger.parts.coins import Coinage, Money
from journal.ledger.state import Refused
from journal.text import fold, listed

_NUMBER = r"\d{1,3}(?:,\d{3}){1,3}(?!\d)|\d{1,12}(?!\d)"
_TERM = LazyRegex(rf"(?P<number>{_NUMBER})(?P<name>\D*)")  # The name is all that comes before the next number.
_TERMS = LazyRegex(rf"(?:(?>{_NUMBER})\D*+)+")
_JOINER = LazyRegex(r"(?:[,+&.]|\band\b| )+")
_EACH = LazyRegex(
    r",? \(?(?:(?:for |to )?each|apiece|per (?:person|character|player|member|head|pc))\)?\.?$",
    needs=("each", "apiece", "per "),
)

_COIN_WORDS = r"[gscep]p|gold|silver|copper|platinum|coins?|shillings?|crowns?|credits?|dollars?|k"
_ANY_COIN = rf"(?:{_COIN_WORDS})(?: pieces| coins)?"
_LOOKS_LIKE_MONEY = LazyRegex(
    r"[-+−$£€]*[\d.,_' /]*\d\s*"  # There is a number, however it is written.
    rf"(?:[$£€]|{_ANY_COIN})?"  # The name of a coin may follow.
    r"(?:,? \d+ ?[gscep]p)*\.?"  # Other coins may follow that.
)
_PARTLY_MONEY = LazyRegex(
    rf"[\d,]+ ?{_ANY_COIN}(?:,| and | ?[+&]| plus | each | \d)"  # A sum goes on to something else.
    r"|[\d,]+ electrum(?: pieces| coins)?$"  # Electrum is a coin, but it is also found by the lump.
    r"|\d*d\d+ ?[gscep]p$"  # The sum is in dice that nobody rolled.
)
_ABBREVIATIONS = {"platinum": "pp", "gold": "gp", "electrum": "ep", "silver": "sp", "copper": "cp"}


def without_each(typed: str) -> tuple[str, bool]:
    """Returns text in the form in which it is compared, less any "each" at its end, and whether it had one."""
    folded = fold(typed)
    text = _EACH.sub("", folded)
    return text, text != folded


def read_money(text: str, coinage: Coinage) -> Money | None:
    """Returns the sum that folded text spells, or None if it is not plainly money. It refuses an unreadable sum."""
    bare = text.removesuffix(fold(coinage.main)).strip()
    if re.fullmatch(_NUMBER, bare):
        return coinage.money({coinage.main: _whole(bare)})
    terms = _terms(text)
    unknown = [name for _, name in terms if name not in coinage.by_name]
    if terms and not unknown:
        coins: Counter[str] = Counter()
        for number, name in terms:
            coins[coinage.by_name[name]] += number
        return coinage.money(coins)
    only_coins = len(terms) > 1 and all(re.fullmatch(f"{_ANY_COIN}|electrum", name) for name in unknown)
    if only_coins or looks_like_money(text, coinage) or _has_unreadable_number(text, coinage):
        raise unreadable(text, coinage)
    return None


def looks_like_money(text: str, coinage: Coinage) -> bool:
    """Tells whether folded text is so plainly a sum that not even a `value` makes it an item's name."""
    return bool(_LOOKS_LIKE_MONEY.fullmatch(text.removesuffix(fold(coinage.main)).strip()))


def may_be_money(name: str) -> bool:
    """Tells whether an item's name may have been meant as money, as "12 gp and a ring" may."""
    return bool(_PARTLY_MONEY.match(fold(name)))


def unreadable(text: str, coinage: Coinage) -> Refused:
    """Returns the error for text that should be a sum, with the likeliest fix."""
    main = coinage.main
    names = listed(coinage.worths, "or")
    message = f"“{text}” is not a whole number of {names}"
    respelled = text
    for metal, coin in _ABBREVIATIONS.items():
        respelled = re.sub(rf"{metal}(?: pieces| coins)?", coin, respelled)
    terms = _terms(respelled)
    if terms and all(name in coinage.by_name for _, name in terms):
        return Refused(message, f"Write {respelled}.")
    if len(coinage.worths) > 1:
        example = " ".join(f"5 {coin}" for coin in list(coinage.worths)[-2:])
        return Refused(message, f"Write whole numbers up to 10^12, as in {example}. The setting coins lists the coins.")
    hint = f"Write the number alone, in {main}, up to 10^12. The setting currency renames them"
    return Refused(message, f"{hint}, and the setting coins adds others, as in coins: {{{main}: 10, sp: 1}}.")


def _terms(text: str) -> list[tuple[int, str]]:
    """Returns each number with the word after it, or nothing if the text does not start with a number."""
    if not _TERMS.fullmatch(text):
        return []
    return [(_whole(term["number"]), _without_last_joiner(term["name"])) for term in _TERM.finditer(text)]


def _without_last_joiner(name: str) -> str:
    """Returns a coin's name without the comma or "and" that leads to the next number."""
    # A pattern that ended in $ would start again at each character, which is slow in a long text.
    for joiner in _JOINER.finditer(name):
        if joiner.end() == len(name):
            return name[: joiner.start()].strip()
    return name.strip()


def _has_unreadable_number(text: str, coinage: Coinage) -> bool:
    """Tells whether text is one of the campaign's coins after a number such as 1.5 or −3."""
    found = re.fullmatch(r"[-+−]?[\d.,_' /]*\d ?(\D+)", text)
    return found is not None and found[1] in coinage.by_name


def _whole(digits: str) -> int:
    return int(digits.replace(",", ""))
