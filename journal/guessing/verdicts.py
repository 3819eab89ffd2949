"""Decides which series are paid, which only repeat others, and which the GM must decide."""

from statistics import median
from typing import NamedTuple

from journal.guessing.series import Series, Share
from journal.guessing.sums import Agreement, as_running_total, as_sum, keeps_rising, repeats_itself
from journal.text import counted, figure

_MOST_COMPARED = 8  # Only the longest series are tried one by one as the parts of another.
_TOO_SMALL_TO_SHARE = 10
_MAY_BE_RUNNING = "The amounts keep rising, so they may be a running total. Turn this on only if each is new XP."
_EACH_OR_SPLIT = (
    "The logs do not say whether each character gets this much. If so, turn it on as it is. "
    "If they share it, write split for award."
)
_ASSUMED_EACH = "Each character gets this much, though the logs do not say so. If they share it, write split for award."
_UNLIKE_RUNNING_TOTAL = (
    "The logs' own running total does not follow these amounts, so the ledgers would differ from it."
)


class Verdict(NamedTuple):
    verb: str  # This is empty for lines that are known and not to be counted.
    reason: str = ""
    doubt: str = ""
    assumption: str = ""

    @property
    def pays(self) -> bool:
        return self.verb in ("award", "split") and not self.doubt


def judge(found: list[Series], party_size: int, logs_with_events: set[int]) -> dict[Series, Verdict]:
    """Returns a verdict on each series that is worth an entry."""
    return _Judge(found, party_size, logs_with_events).verdicts()


class _Judge:
    def __init__(self, found: list[Series], party_size: int, logs_with_events: set[int]) -> None:
        self._open = sorted(found, key=lambda series: -len(series.sums))
        self._party_size = party_size
        self._logs_with_events = logs_with_events
        self._verdicts: dict[Series, Verdict] = {}
        # The sums may show who gets a series, and how that is known.
        self._shares: dict[Series, tuple[Share, str]] = {}
        self._confirmed: set[Series] = set()  # A running total shows that these count together.
        self._has_unexplained_total = False  # No awards add up to a running total that the logs keep.

    def verdicts(self) -> dict[Series, Verdict]:
        for series in [series for series in self._open if series.wording.is_unearned]:
            self._decide(series, Verdict("", "This XP is not earned, so it is not counted."))
        for series in sorted(self._open, key=lambda series: not _is_called_total(series)):
            if series not in self._confirmed:
                self._try_as_running_total(series)
        for series in list(self._open):
            self._try_as_sum(series)
        self._open = [series for series in self._open if not series.is_only_evidence]
        for series in sorted(self._open, key=self._rank):
            self._decide(series, self._weigh(series))
        self._doubt_assumed_parts()
        return self._verdicts

    def _doubt_assumed_parts(self) -> None:
        """Turns off an assumed kind of XP, such as “Quest XP”, while another kind is in doubt."""
        if not any(verdict.doubt and len(series.sums) > 1 for series, verdict in self._verdicts.items()):
            return
        for series, verdict in self._verdicts.items():
            if verdict.assumption and not series.wording.is_gain and not series.is_our_key:
                self._verdicts[series] = Verdict(verdict.verb, doubt=_EACH_OR_SPLIT)

    def _decide(self, series: Series, verdict: Verdict) -> None:
        self._open.remove(series)
        self._verdicts[series] = verdict

    def _possible_parts(self, total: Series) -> list[list[Series]]:
        """Returns the sets of other series that could make up this one, the smallest first."""
        others = [each for each in self._open if each is not total and not each.is_only_evidence]
        others = [each for each in others if not each.wording.is_running]
        plain = [each for each in others if not each.wording.is_total]
        regular = [each for each in plain if each.is_labelled or len(each.sums) > 1]
        return [parts for parts in (*([each] for each in others[:_MOST_COMPARED]), regular, plain) if parts]

    def _best_sum(self, total: Series) -> Agreement:
        sums = (as_sum(total, parts, self._party_size) for parts in self._possible_parts(total))
        return max(sums, key=lambda found: found.agreeing, default=Agreement())

    def _try_as_running_total(self, total: Series) -> None:
        is_called_so = _is_called_total(total)
        if len(total.sums) < 3 and not is_called_so:
            return
        tried = (as_running_total(total, parts, self._party_size) for parts in self._possible_parts(total))
        best = max(tried, key=lambda found: found.agreeing, default=Agreement())
        is_sure = best.agreeing * 3 >= best.compared * 2 and (is_called_so or best.agreeing >= 3)
        in_one_log = self._best_sum(total).agreeing
        if best.agreeing and is_sure and (best.agreeing > in_one_log or total.wording.is_running):
            self._confirm(total, best)
        elif not total.wording.is_running and len(self._open) == 1 and keeps_rising(total, 2) and is_called_so:
            total.doubt = _MAY_BE_RUNNING
        elif total.wording.is_running or (is_called_so and in_one_log < 2 and keeps_rising(total, 2)):
            self._has_unexplained_total |= len(total.sums) > 1
            self._decide(total, Verdict("", "This reads as a running total, so it is not paid."))

    def _confirm(self, total: Series, found: Agreement) -> None:
        reason = f"This is a running total: it follows the awards {found.agreeing} times out of {found.compared}."
        if found.opening > 0:
            reason += f" It starts {figure(found.opening)} above them."
            reason += f" To count that, put start: {{xp: {found.opening}}} in each character's note."
        self._decide(total, Verdict("expect", reason))
        for part in found.parts:
            self._confirmed.add(part)
            self._shares[part] = found.share, "The running total agrees."

    def _try_as_sum(self, total: Series) -> None:
        """Learns who gets a series from its sum, and drops a sum whose parts are in more logs than it is."""
        found = self._best_sum(total)
        if not found.agreeing or found.agreeing < found.compared:
            return
        if found.share and found.agreeing > 1 and not total.is_by_character and not total.wording.share:
            self._shares.setdefault(total, ("award", "It is one character's share of the XP beside it."))
        logs_of_parts = {log for part in found.parts for log in part.sums}
        are_regular = all(part.is_labelled or len(part.sums) > 1 for part in found.parts)
        is_their_sum = total.wording.is_total and found.agreeing > 1 and not found.share
        if is_their_sum and are_regular and logs_of_parts > set(total.sums):
            self._decide(total, Verdict("", "This is the sum of other lines, which more of the logs have."))
            self._confirmed.update(found.parts)
            if share := self._share(total):
                self._shares |= dict.fromkeys(found.parts, share)

    def _rank(self, series: Series) -> tuple[object, ...]:
        """Puts first the series that should count, of two that say the same."""
        share, _ = self._share(series) or ("", "")
        is_regular = len(series.sums) * 3 >= max(len(each.sums) for each in self._open)
        is_total = series.wording.is_total and not series.is_by_character
        wanted = (
            series in self._confirmed,
            is_regular,
            bool(share),
            series.is_by_character,
            share == "award",
            is_total,
        )
        return *(not each for each in wanted), -len(series.sums)

    def _share(self, series: Series) -> tuple[Share, str] | None:
        """Returns whether each character gets an amount or they share it, and how that is known, if not assumed."""
        if series.is_by_character:
            return "award", "Each names who gets it."
        if series.wording.share:
            return (
                series.wording.share,
                "Each character gets it." if series.wording.share == "award" else "It is shared.",
            )
        if series in self._shares:
            return self._shares[series]
        if not series.is_labelled and len(series.sums) < 3:
            return None
        if self._party_size == 1:
            return "award", "The party has one member."
        if len(series.sums) > 1 and median(amount.value for amount in series.amounts) < _TOO_SMALL_TO_SHARE:
            return "award", "The amounts are too small to be shared, so each character gets them."
        if series.is_our_key:
            return "award", ""
        return None

    def _weigh(self, series: Series) -> Verdict:
        share, reason = self._share(series) or ("", "")
        verb = share or "award"
        if both := self._logs_with_events & set(series.sums):
            if len(both) == len(series.sums):
                return Verdict("", "These logs have events already, so this is not counted as well.")
            return Verdict(verb, doubt=f"It could count twice, in {counted(len(both), 'log')} with events already.")
        if overlap := self._overlap(series):
            return overlap._replace(verb=verb) if overlap.doubt else overlap
        if doubt := series.doubt or self._own_doubt(series):
            return Verdict(verb, doubt=doubt)
        if share and reason:
            return Verdict(verb, reason)
        if self._has_unexplained_total:
            return Verdict(verb, doubt=_UNLIKE_RUNNING_TOTAL)
        if share or self._is_steady_award(series):
            return Verdict(verb, assumption=_ASSUMED_EACH)
        return Verdict(verb, doubt=_EACH_OR_SPLIT)

    def _is_steady_award(self, series: Series) -> bool:
        """Tells whether a series is one amount a session, and nothing says that it is a pool or a total."""
        if series.may_be_pool or series.wording.is_total or len(series.amounts) * 2 > len(series.sums) * 3:
            return False
        if not series.wording.is_gain and keeps_rising(series, 2):
            return False
        # A sentence must recur to be a habit.
        return series.is_labelled or len(series.sums) >= 3

    def _own_doubt(self, series: Series) -> str:
        if series in self._confirmed:
            return ""
        if repeats_itself(series):
            return "Most logs have the same XP twice, so it could count twice."
        # Awards grow with the party's level, so those that are called gains must rise for longer to be doubted.
        fewest_rises = 12 if series.wording.is_gain and not series.wording.is_total else 4
        if not series.wording.share and keeps_rising(series, fewest_rises):
            return _MAY_BE_RUNNING
        return ""

    def _overlap(self, series: Series) -> Verdict | None:
        """Returns a verdict on a series that may hold the same XP as those chosen before it."""
        chosen = [each for each, verdict in self._verdicts.items() if verdict.verb in ("award", "split")]
        paid = [each for each in chosen if self._verdicts[each].pays]
        if series in self._confirmed and all(each in self._confirmed for each in paid):
            return None
        if any(self._repeats(series, [each]) or _is_part(series, each) for each in paid) or self._repeats(series, paid):
            return Verdict("", "This XP is in another entry too, so it is not counted twice.")
        if any(_may_overlap(series, each) for each in paid):
            return Verdict(
                "", doubt="It may be part of the XP that is counted already. Turn it on only if it is extra."
            )
        if any(self._repeats(series, [each]) or _is_part(series, each) for each in chosen):
            return Verdict("", doubt="It holds the same XP as another entry here. Turn on only one of them.")
        return None

    def _repeats(self, series: Series, others: list[Series]) -> bool:
        """Tells whether a series mostly equals the others, as it stands, as their pool or as one share of them."""
        if as_sum(series, others, self._party_size if _is_called_total(series) else 1).mostly:
            return True
        if len(others) != 1:
            return False
        may_be_pool = series.wording.share != "award" and not series.is_by_character
        if may_be_pool and as_sum(others[0], [series], self._party_size).mostly:
            return True
        said = {(amount.log, amount.value) for amount in others[0].amounts}
        shared = [amount for amount in series.amounts if amount.log in others[0].sums]
        return sum((amount.log, amount.value) in said for amount in shared) * 2 > len(shared)


def _is_called_total(series: Series) -> bool:
    return series.wording.is_total or series.wording.is_running


def _is_part(series: Series, other: Series) -> bool:
    """Tells whether a series mostly stands in logs that have the other, which is their total."""
    if not other.wording.is_total or series.is_by_character != other.is_by_character:
        return False
    shared = [log for log in series.sums if log in other.sums]
    return len(shared) * 2 >= len(series.sums)


def _may_overlap(series: Series, other: Series) -> bool:
    """Tells whether two series could hold the same XP. They do not if each says in its own words who gets it."""
    if other.wording.is_total and not series.is_by_character:
        is_apart = max(series.sums) < min(other.sums) or min(series.sums) > max(other.sums)
        return not (is_apart and len(series.sums) > 2)
    if series.sums.keys().isdisjoint(other.sums):
        return False
    if series.wording.is_total or (series.is_by_character and other.is_by_character and other.section == "tables"):
        return True
    return not (series.is_by_character or (series.wording.share and (other.wording.share or other.is_by_character)))
