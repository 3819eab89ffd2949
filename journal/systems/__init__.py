"""The built-in games. Each is a package with its starter campaign, and imports only what a GM's own file can."""

# A system's name in campaign.yaml, and its class. The package is the name with underscores.
BUILT_IN = {
    "plain": "Plain",
    "gods-and-monsters": "GodsAndMonsters",
    "no-dice": "NoDice",
    "cypher": "Cypher",
    "dnd5e": "Dnd5e",
    "pathfinder2e": "Pathfinder2e",
    "old-school": "OldSchool",
}
