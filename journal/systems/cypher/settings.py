"""Declares Cypher's settings on the system, so that a GM's subclass can read them and change their defaults."""

from typing import Literal

from journal import PlacedText, System, setting
from journal.systems.cypher.flowcharts import Entry


class CypherSettings(System):
    xp_split: Literal["none", "half", "source"] = setting(
        "none",
        "Keeps XP for play apart from XP for advancement. With `half`, each gets half, and play the odd point. "
        "With `source`, GM intrusions feed play, and all else advancement.",
    )
    foci: dict[str, dict[PlacedText, Entry]] = setting(
        {},
        "Each focus's flowchart, as in `{Abides in Stone: {Stoneknowing: {tier: 1}, Stone Bash: {tier: 2, after: "
        "[Stoneknowing]}}}`. Any one of `after` opens the way, and an ability without `after` is always open. Above "
        "tier 1, say so with `after: []`.",
    )
    resource_points: Literal[1, "by-tier"] = setting(
        1, "The resource points that an advancement brings. `by-tier` is 1 at tiers 1 and 2, 2 at 3 and 4, then 3."
    )
