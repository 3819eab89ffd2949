"""Composes a game system from its parts."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any

from journal.ledger.accounts import MONEY, XP, Character
from journal.ledger.base_system import BaseSystem
from journal.ledger.declarations import OVERRIDDEN_ONLY_BY_VERB, is_handler, new_part_classes, parts_of
from journal.ledger.hooks import by_hook
from journal.ledger.panels import Panel, Progress
from journal.ledger.part import Part
from journal.ledger.parts.adventures import Adventures
from journal.ledger.parts.awards import Awards
from journal.ledger.parts.counters import Counters
from journal.ledger.parts.deaths import Deaths
from journal.ledger.parts.items import Item, Stock
from journal.ledger.parts.membership import Membership
from journal.ledger.parts.quests import Quests
from journal.ledger.parts.rule_changes import RuleChanges
from journal.ledger.parts.treasure import Treasure
from journal.ledger.sheets import declared_accounts
from journal.ledger.state import Adventure

COMMON_PARTS = (Treasure, Awards, Membership, Deaths, Adventures, Quests, Counters, RuleChanges)


class System(BaseSystem):
    """Holds a game's rules. A new one is made for each replay, so it may keep whatever it likes on `self`.

    The engine always runs the hooks of the common parts. The hooks here run those of the game's own parts, so a
    subclass keeps them by calling `super()`, and replaces them by leaving it out.
    """

    def __init_subclass__(cls, parts: Sequence[type[Part]] = (), **options: Any) -> None:
        super().__init_subclass__(**options)
        _add_parts(cls, parts)
        _keep_helpers_of_later_bases(cls)

    def __init__(self) -> None:
        super().__init__()
        state = self._replay_state
        parts = [part_class(self) for part_class in parts_of(type(self))]
        state.parts = {base: part for part in parts for base in type(part).__mro__ if base not in Part.__mro__}
        state.common_parts = by_hook(part for part in parts if isinstance(part, COMMON_PARTS))
        state.game_parts = by_hook(part for part in parts if not isinstance(part, COMMON_PARTS))

    @property
    def items(self) -> list[Item]:
        """Returns the items that the party and its members hold."""
        return list(Treasure.of(self).stock)

    @items.setter
    def items(self, items: list[Item]) -> None:
        Treasure.of(self).stock = Stock(items)

    @property
    def adventure(self) -> Adventure | None:
        """Returns the adventure that is open."""
        return Adventures.of(self).current

    def open_adventure(self) -> Adventure:
        return Adventures.of(self).open()

    def _account_name(self, account: str) -> str:
        # A GM's `account_names` may rename a part's account, but XP and money are named by their settings.
        names = {**declared_accounts(self), **self.account_names, XP: self.xp_name, MONEY: self.currency}
        return names.get(account) or account.replace("-", " ")

    def level(self, who: Character) -> int | None:
        for part in self._replay_state.game_parts["level"]:
            level = part.level(who)
            if level is not None:
                return level
        return None

    def progress(self, who: Character) -> Progress | None:
        for part in self._replay_state.game_parts["progress"]:
            progress = part.progress(who)
            if progress is not None:
                return progress
        return None

    def sheet(self, who: Character) -> dict[str, int | bool]:
        sheet: dict[str, int | bool] = {}
        for part in self._replay_state.game_parts["sheet"]:
            sheet.update(part.sheet(who))
        return sheet

    def panels(self, who: Character) -> Iterable[Panel]:
        return [panel for part in self._replay_state.game_parts["panels"] for panel in part.panels(who)]

    def party_panels(self) -> Iterable[Panel]:
        return [panel for part in self._replay_state.game_parts["party_panels"] for panel in part.party_panels()]

    def explain(self) -> Iterable[str | Panel]:
        return [paragraph for part in self._replay_state.game_parts["explain"] for paragraph in part.explain()]

    def on_xp(self, who: Character, amount: int) -> None:
        for part in self._replay_state.game_parts["on_xp"]:
            part.on_xp(who, amount)

    def on_level(self, who: Character, before: int, now: int) -> None:
        for part in self._replay_state.game_parts["on_level"]:
            part.on_level(who, before, now)

    def on_rule(self, setting: str) -> None:
        for part in self._replay_state.game_parts["on_rule"]:
            part.on_rule(setting)

    def on_rest(self) -> None:
        for part in self._replay_state.game_parts["on_rest"]:
            part.on_rest()

    def on_adventure_end(self) -> None:
        for part in self._replay_state.game_parts["on_adventure_end"]:
            part.on_adventure_end()

    def on_session_start(self) -> None:
        for part in self._replay_state.game_parts["on_session_start"]:
            part.on_session_start()

    def on_session_end(self) -> None:
        for part in self._replay_state.game_parts["on_session_end"]:
            part.on_session_end()


def _add_parts(system: Any, parts: Sequence[type[Part]]) -> None:
    """Lists the parts on a system's class, and gives it a method for each of their verbs and openings.

    That is what lets a subclass override a part's verb by a method of the same name, and call `super()`.
    """
    system.__parts__ = tuple(parts)
    own_names = set(vars(system))
    for part in new_part_classes(system):
        for name, member in list(vars(part).items()):
            handles_events = any(is_handler(vars(base).get(name)) for base in part.__mro__)
            if handles_events and inspect.isfunction(member) and name not in own_names:
                setattr(system, name, _passing_to(part, name))


def _keep_helpers_of_later_bases(system: type[System]) -> None:
    """Keeps a shared verb from hiding a helper of the same name, as it would in `class Game(System, Helpers)`."""
    later_bases = system.__mro__[system.__mro__.index(System) + 1 :]
    for name in OVERRIDDEN_ONLY_BY_VERB:
        helpers = [vars(base)[name] for base in later_bases if name in vars(base)]
        if helpers and getattr(system, name) is getattr(System, name):
            setattr(system, name, helpers[0])


def _passing_to(part: type, name: str) -> Callable[..., Any]:
    @wraps(getattr(part, name))
    def method(self: System, *arguments: Any, **keywords: Any) -> Any:
        return getattr(part, name)(self._replay_state.parts[part], *arguments, **keywords)

    return method


_add_parts(System, COMMON_PARTS)
