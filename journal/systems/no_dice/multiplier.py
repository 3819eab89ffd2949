"""Declares the game's one setting on the system, so that a GM's own class can read it and give it a new default."""

from fractions import Fraction

from journal import System, figure, setting


class SystemWithMultiplier(System):
    multiplier: Fraction = setting(Fraction(1), "The build points that 1 XP earns: any positive decimal or fraction.")

    def on_rule(self, setting: str) -> None:
        super().on_rule(setting)
        if setting == "multiplier" and self.multiplier <= 0:
            self.reject(
                f"the multiplier must be more than 0, not {figure(self.multiplier)}",
                "Write the build points that one win earns, such as 1, 0.1 or 1/3.",
            )
