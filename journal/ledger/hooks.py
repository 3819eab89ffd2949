"""Defines the methods that the engine calls on a system and on its parts."""

from collections.abc import Iterable

from journal.ledger.accounts import Character
from journal.ledger.panels import Panel, Progress


class Hooks:
    """Has what a system or a part may override. A system calls `super()` to keep what its base and its parts do."""

    def level(self, who: Character) -> int | None:
        """Returns their level, or None if they have none."""
        return None

    def progress(self, who: Character) -> Progress | None:
        """Returns their way to the next level, or None at the top level and where levels are not earned."""
        return None

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """Returns values for the JSON ledger's sheet, besides the level and the balances of accounts with rows."""
        return {}

    def panels(self, who: Character) -> Iterable[Panel]:
        """Returns the panels for a character's page."""
        return ()

    def party_panels(self) -> Iterable[Panel]:
        """Returns the panels for the party's page."""
        return ()

    def explain(self) -> Iterable[str | Panel]:
        """Tells players how XP is earned under the settings now in force, a paragraph or a panel at a time."""
        return ()

    def on_xp(self, who: Character, amount: int) -> None:
        """Runs after XP is earned, corrected or brought along as an opening balance."""

    def on_level(self, who: Character, before: int, now: int) -> None:
        """Runs after a level changes during play. A correction can lower it."""

    def on_rule(self, setting: str) -> None:
        """Runs after a setting is given, in campaign.yaml or by a `rule` event."""

    def on_rest(self) -> None:
        """Runs when a new game day starts."""

    def on_adventure_end(self) -> None:
        """Pays what the adventure earned. To learn what is pending, this also runs once after the last session."""

    def on_session_start(self) -> None:
        """Runs before a session's first event."""

    def on_session_end(self) -> None:
        """Runs after a session's last event."""


HOOK_NAMES = tuple(name for name in vars(Hooks) if not name.startswith("_"))


def by_hook(parts: Iterable[Hooks]) -> dict[str, list[Hooks]]:
    """Returns the parts that override each hook. Some hooks run for every row, so the others are left out."""
    found: dict[str, list[Hooks]] = {name: [] for name in HOOK_NAMES}
    for part in parts:
        for name in HOOK_NAMES:
            if getattr(type(part), name) is not getattr(Hooks, name):
                found[name].append(part)
    return found
