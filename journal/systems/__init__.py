"""Lists the built-in games. Each is a package with its starter campaign, and imports only what a GM's own file can."""

from journal.text import slug

# This gives the class for each system's name in campaign.yaml. The package is the name with underscores.
BUILT_IN = {
    "plain": "Plain",
    "gods-and-monsters": "GodsAndMonsters",
    "no-dice": "NoDice",
    "cypher": "Cypher",
    "dnd5e": "Dnd5e",
    "pathfinder2e": "Pathfinder2e",
    "old-school": "OldSchool",
}


def built_in_name(typed: str) -> str | None:
    """Returns the name of the built-in system that was typed, so `Gods & Monsters` gives `gods-and-monsters`."""
    letters = slug(typed.replace("&", " and ")).replace("-", "")
    return next((name for name in BUILT_IN if name.replace("-", "") == letters), None)


def package_of(name: str) -> str:
    return f"journal.systems.{name.replace('-', '_')}"
