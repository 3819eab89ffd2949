"""Lists what other tools and habits leave in a GM's notes. `@name@` marks a gap for the generator to fill."""

CANARY = "CANARY"

PASSAGES = (
    "| Who | Why |\n|---|---|\n| [[@note@\\|@words@]] | @words@ |\n| [[@note@]] | $900 and $1,200 |",
    "> [!note] @words@\n> @words@, says [[@note@]].",
    "> [!warning]- @words@\n> @words@\n> > [!quote]+\n> > @words@",
    "> [!infobox|right wsmall]\n> ![[@image@|300]]\n> **@words@**",
    "![[@image@|300]]",
    "![@words@](/images/@static@)",
    "![[@snippet@]]",
    "![[@snippet@#History]]",
    "- @words@\n\t- @words@\n\t\t- [[@note@]]\n- [ ] @words@\n- [x] @words@",
    "Filed under #npc and #quest/open. It hits for 2d6*2 and 1d4*3, and the bribe was $900.",
    '<div align="center"><b>@words@</b><br><span style="color: darkred">@words@</span></div>',
    "<details><summary>@words@</summary>\n\n@words@\n\n</details>",
    "<table><tr><td>@words@</td><td><i>@words@</i></td></tr></table>",
    '```dataview\nTABLE status FROM "People"\nSORT file.name ASC\n```',
    "```statblock\nname: @words@\nac: 14\nhp: 27\nstats: [12, 14, 11, 8, 10, 9]\n```",
    "Status: `=this.status`. Last touched `$= dv.current().file.mtime`.",
    '{% include figure.html caption="@words@" %}\n\nWritten for {{ site.title }}.',
    "==@words@== and ~~@words@~~, from https://example.org/lore.[^1]\n\n[^1]: @words@.",
)

# Each goes at the end of a note, since a secret section runs to the next heading.
SECRET_PASSAGES = (
    f"%% {CANARY} @words@ [[@note@]] %%",
    f"<!-- {CANARY} @words@ -->",
    f"{{% comment %}}\n{CANARY} @words@\n{{% endcomment %}}",
    f"> [!secret] {CANARY}\n> {CANARY} @words@",
    f"> [!dm]- @words@\n> {CANARY} ![[{CANARY}.png]]",
    f"## GM Notes\n\n{CANARY} @words@\n\n### {CANARY} plans\n\n{CANARY} [[@note@]]",
)

SECRET_FLAGS = ("secret: true", "private: true", "draft: true", "publish: false", "dg-publish: false")

SOUND_KEYS = (
    "tags:\n  - place\n  - visited",
    "cssclasses: [wide]",
    "layout: post",
    "draft: false",
    'location: "[[@note@]]"',
)

# Unquoted wikilinks are the commonest mistake.
BROKEN_KEYS = (
    "allies: [[@note@]], [[@note@]]",
    "location: [[@note@]] near the river",
    "members:\n  - [[@note@]] (retired)",
    "motto: Part two: the return",
    "titles:\n\t- warden",
    "rank: captain\n  home: the keep",
)

SESSION_DATES = ("2024-05-18", "29/02/2025", "2017-03-??", "March 1st, 2026", "25/02/2026", "2023-11-04T19:30:00Z")
