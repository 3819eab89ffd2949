"""Chooses the example events for a new log. Each is tried in a replay, so that it can be used as it stands."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy

from journal.ledger.base_system import state_of
from journal.ledger.declarations import Verb
from journal.ledger.inputs import SessionLog, Setup
from journal.ledger.parts.counters import Counters, verbs_of
from journal.ledger.replay import play, started
from journal.ledger.system import System
from journal.scaffold.log_text import quoted
from journal.source.mapped_text import MappedText
from journal.text import keyword
from journal.yaml.tree import read_yaml
from journal.yaml.values import Fields, Value

_WANTED = 5
_MOST_OF_THE_GAMES_OWN = 3
_STAND_INS = ("Ana", "Bo", "Cy")  # Every system's examples use these names for the party.
_STAND_IN = re.compile(rf"(?:(?<=[:,] )|(?<=\[))(?:{'|'.join(_STAND_INS)})(?=[,\]}}])")


def usable_examples(
    system_class: type[System], setup: Setup, logs: Sequence[SessionLog], path: str, party: Sequence[str]
) -> list[str]:
    """Returns about five examples for the log at `path`. Each works alone, and so do all of them together."""
    position = next((index for index, log in enumerate(logs) if log.path == path), None)
    if position is None:
        return []
    system, _ = started(system_class, setup, logs)
    for log in logs[:position]:
        play(system, log)
    # Doubts would hide the very refusals that are looked for.
    state_of(system).in_doubt.clear()
    state_of(system).has_events = True

    choice = _Choice(system, logs[position], party)
    verbs = verbs_of(system)
    uses = _count_keys(logs)
    choice.take(_games_own(system_class, verbs, uses), _MOST_OF_THE_GAMES_OWN)
    choice.take([verbs["award"], verbs["quest"]], 2)
    choice.take(sorted(Counters.of(system).verbs().values(), key=lambda verb: -uses[verb.name]), 1)
    choice.take([verbs[name] for name in ("loot", "split", "begin", "day")], _WANTED - len(choice.examples))
    return choice.examples


def _count_keys(logs: Sequence[SessionLog]) -> Counter[str]:
    """Counts the first key of each event, which is nearly always its verb."""
    uses: Counter[str] = Counter()
    for log in logs:
        for events in log.event_lists:
            for event in events:
                if isinstance(event, Fields) and event.pairs:
                    key, _ = event.pairs[0]
                    uses[keyword(key.text)] += 1
    return uses


def _games_own(system_class: type[System], verbs: dict[str, Verb], uses: Counter[str]) -> list[Verb]:
    """Returns the game's verbs, the most used first. House rules, such as `bonus`, count only if they are in use."""
    own = [verb for verb in verbs.values() if not verb.is_common]
    own = [verb for verb in own if uses[verb.name] or not verb.owner.__module__.startswith("journal.systems.shared")]
    return sorted(own, key=lambda verb: (-uses[verb.name], system_class.__mro__.index(verb.owner)))


class _Choice:
    """Collects the examples as they are chosen."""

    def __init__(self, system: System, log: SessionLog, party: Sequence[str]) -> None:
        self.examples: list[str] = []
        self._system = system
        self._log = log
        self._party = party
        self._taken: set[str] = set()
        self._problems_without = self._problems_with([])

    def take(self, verbs: Sequence[Verb], most: int) -> None:
        """Adds an example for each of the first verbs that have a usable one."""
        wanted = len(self.examples) + most
        for verb in verbs:
            if len(self.examples) >= wanted:
                return
            if verb.name in self._taken:
                continue
            if example := next(filter(self._is_usable, self._forms(verb)), None):
                self.examples.append(example)
                self._taken.add(verb.name)

    def _forms(self, verb: Verb) -> Iterator[str]:
        """Yields a verb's examples with the party's own names, giving each member a turn."""
        for example in verb.examples:
            if not _STAND_IN.search(example):
                yield example
                continue
            for turn in range(len(self._party)):
                yield _with_names(example, [*self._party[turn:], *self._party[:turn]])

    def _is_usable(self, example: str) -> bool:
        trials = ([example], [*self.examples, example])
        return all(self._problems_with(examples) <= self._problems_without for examples in trials)

    def _problems_with(self, examples: list[str]) -> set[str]:
        own_events, *blocks = self._log.event_lists
        log = self._log._replace(event_lists=[[*own_events, *map(_as_event, examples)], *blocks])
        return {problem.message for problem in play(deepcopy(self._system), log).outline.problems}


def _with_names(example: str, party: Sequence[str]) -> str:
    return _STAND_IN.sub(lambda name: quoted(party[_STAND_INS.index(name[0]) % len(party)]), example)


def _as_event(example: str) -> Value:
    return read_yaml(MappedText.of(example)).value
