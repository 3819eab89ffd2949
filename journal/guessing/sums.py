"""Tells by arithmetic how series are related: one may be the running total of others, or their sum in each log."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from journal.guessing.series import Series, Share

_LEVEL_STEP = 100  # A total that starts again at a new level drops by a multiple of this.


class Agreement(NamedTuple):
    parts: tuple[Series, ...] = ()
    agreeing: int = 0
    compared: int = 0
    share: Share = ""  # This says whether the sums agree as they stand, or once they are divided among the party.
    opening: int = 0  # A running total stood at this before the first award.

    @property
    def mostly(self) -> bool:
        return self.agreeing > 0 and self.agreeing * 2 >= self.compared


def as_running_total(total: Series, parts: Sequence[Series], party_size: int) -> Agreement:
    """Returns how often a series rises by just what the parts award between two of its logs."""
    found = [_steps(total, parts, 1)._replace(share="award")]
    if party_size > 1:
        found.append(_steps(total, parts, party_size)._replace(share="split"))
    return max(found, key=lambda agreement: agreement.agreeing)


def _steps(total: Series, parts: Sequence[Series], divisor: int) -> Agreement:
    agreeing = compared = opening = 0
    for who, stated in _last_in_each_log(total).items():
        by_log: Counter[int] = Counter()
        for amount in (amount for series in parts for amount in series.amounts if amount.who in ("", who)):
            by_log[amount.log] += amount.value
        awarded = list(accumulate(by_log[log] for log in range(max(stated) + 1)))
        first = min(stated)
        if awarded[first] and _is_share(stated[first], awarded[first], divisor):
            agreeing += 1
            compared += 1
        else:
            opening = stated[first] - awarded[first] // divisor
        for earlier, later in pairwise(stated):
            gain, rise = awarded[later] - awarded[earlier], stated[later] - stated[earlier]
            if gain or rise:
                compared += 1
                has_reset = rise < gain and gain > 0 and _is_reset(stated[earlier], stated[later], gain)
                agreeing += _is_share(rise, gain, divisor) or (divisor == 1 and has_reset)
    return Agreement(tuple(parts), agreeing, compared, opening=opening)


def _is_reset(before: int, after: int, gain: int) -> bool:
    dropped = before + gain - after
    return after < before and dropped % _LEVEL_STEP == 0 and after < gain


def _is_share(share: int, pool: int, divisor: int) -> bool:
    return share != 0 and abs(share * divisor - pool) < divisor


def _last_in_each_log(series: Series) -> dict[str, dict[int, int]]:
    """Returns the last amount in each log, for each character or for the party."""
    stated: dict[str, dict[int, int]] = {}
    for amount in series.amounts:
        stated.setdefault(amount.who, {})[amount.log] = amount.value
    return stated


def as_sum(total: Series, parts: Sequence[Series], party_size: int = 1) -> Agreement:
    """Returns in how many logs a series is the sum of the parts, or one member's share of that."""
    sums: Counter[int] = Counter()
    for series in parts:
        sums.update(series.sums)
    shared = [log for log in total.sums if log in sums]
    equal = sum(total.sums[log] == sums[log] for log in shared)
    # Someone may have missed a session, so any smaller party will do.
    sizes = range(2, party_size + 1)
    divided = sum(any(_is_share(total.sums[log], sums[log], size) for size in sizes) for log in shared)
    if divided > equal:
        return Agreement(tuple(parts), divided, len(shared), "split")
    return Agreement(tuple(parts), equal, len(shared))


def keeps_rising(series: Series, fewest_steps: int) -> bool:
    """Tells whether a series grows from log to log as a running total would, though it may start again now and then."""
    if len({(amount.log, amount.who) for amount in series.amounts}) * 3 < len(series.amounts) * 2:
        return False
    steps = [b - a for stated in _last_in_each_log(series).values() for a, b in pairwise(stated.values())]
    rises, falls = sum(step > 0 for step in steps), sum(step < 0 for step in steps)
    return rises >= fewest_steps and falls * 4 <= rises and rises * 2 >= len(steps)


def repeats_itself(series: Series) -> bool:
    """Tells whether most logs have one amount twice, or end with the sum of the others."""
    by_log: dict[tuple[int, str], list[int]] = {}
    for amount in series.amounts:
        by_log.setdefault((amount.log, amount.who), []).append(amount.value)
    doubled = [values for values in by_log.values() if len(values) > 1 and max(values) * 2 == sum(values)]
    return len(doubled) > 1 and len(doubled) * 2 > len(by_log)
