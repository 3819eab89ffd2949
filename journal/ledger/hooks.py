"""What a system may override. Call `super()`, so that systems and their parts can be combined."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from journal.ledger.accounts import Character
from journal.ledger.panels import Panel, Progress

Factor = tuple[Fraction, str]  # and its words, as in "50% (a half share)"


class Hooks:
    title: ClassVar[str] = "House rules"
    credit: ClassVar[str] = ""
    level_name: ClassVar[str] = "level"
    account_names: ClassVar[Mapping[str, str]] = {}  # where an account's key is not its name

    def level(self, who: Character) -> int | None:
        return None

    def progress(self, who: Character) -> Progress | None:
        """None at the top level, or where levels are not earned."""
        return None

    def sheet(self, who: Character) -> dict[str, int | bool]:
        """Values for the JSON ledger's sheet, besides the level and the balances of accounts with rows."""
        return {}

    def panels(self, who: Character) -> Iterable[Panel]:
        """For a character's page."""
        return ()

    def party_panels(self) -> Iterable[Panel]:
        return ()

    def explain(self) -> Iterable[str | Panel]:
        """Tells players how XP is earned under the settings now in force, a paragraph or a panel at a time."""
        return ()

    def factors(self, who: Sequence[Character], named: bool) -> Iterable[tuple[Character, Sequence[Factor]]]:
        """Who takes part in a gain for `who`, and what multiplies their share."""
        return [(character, ()) for character in who]

    def on_xp(self, who: Character, amount: int) -> None:
        """XP was earned, corrected or brought along as an opening balance."""

    def on_level(self, who: Character, before: int, now: int) -> None:
        """A level changed during play. A correction can lower it."""

    def on_rule(self, setting: str) -> None:
        """A setting was given, in campaign.yaml or by a `rule` event. Check it here, or act on it."""

    def on_rest(self) -> None:
        """A new game day starts."""

    def on_adventure_end(self) -> None:
        """Pay what the adventure earned. To learn what is pending, this also runs once after the last session."""

    def on_session_start(self) -> None: ...

    def on_session_end(self) -> None: ...
