"""Defines the forms of working that this game needs besides the engine's."""

from functools import lru_cache

from journal import Term, Working


def at_least_zero(terms: Working) -> Working:
    """Returns a sum with its result, which a penalty cannot take below zero."""
    if terms.amount < 0:
        return Term(0, "{sum}, which counts as {n}", sum=terms.with_result())
    return terms.with_result()


def rounded(exact: Working, whole: int) -> Working:
    """Returns a sum with its rounded result, as in "5 ÷ 2 = 3 (2.5 rounded)"."""
    result = exact.rounded_to(whole)
    if whole == exact.amount:
        return result
    return result.reworded("{working} = {n} ({exact} rounded)")


@lru_cache(maxsize=256)
def count_of(number: int, one: str, many: str) -> Term:
    """Returns a number with the words that agree with it, as in "1 injury" and "2 injuries"."""
    return Term(number, "{n} " + (one if number == 1 else many))
