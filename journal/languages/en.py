"""Lists the words that a GM may use in English.

Letter case, accents, spaces and punctuation do not matter in any list. The signs of every language count in every
campaign, so none may be an everyday word in another language.
"""

# fmt: off
NAMES = {
    "session-folders": ["sessions", "session notes", "session logs", "adventure log", "recaps"],
    "party-folders": ["party", "party members", "pcs", "players", "player characters"],
    # These are the word before a session's number, and its plural.
    "session": ["session"],
    "sessions": ["sessions"],
    "episode": ["episode", "ep"],
    # This may be a key, or a label at the top of a log.
    "date": ["date"],
    # These keys are not read, but may say who played or who did not.
    "present-keys": [
        "players", "player", "pcs", "characters", "attendees", "attendance", "attended", "participants", "roster",
    ],
    "absent-keys": ["absentees", "absences"],
    # A note in the party's folder with one of these words in its name may be no character.
    "party-papers": [
        "inventory", "loot", "treasure", "treasury", "stash", "funds", "notes", "backstory", "overview", "quests",
        "goals", "template",
    ],
    # These often hold something else, so they count only where nothing else is a session.
    "likely-session-folders": [
        "journal", "journals", "log", "logs", "diary", "chronicle", "chronicles", "episodes", "recap", "session",
        "session recaps", "session reports", "session summaries", "adventure logs", "campaign log", "campaign journal",
        "campaign diary", "game log", "game logs", "game notes", "play reports", "actual play",
    ],
    # A first heading that is one of these is a section, and no title.
    "sections": [
        "summary", "recap", "overview", "description", "notes", "session notes", "session summary", "background",
        "history", "appearance", "characters", "players", "attendance", "present", "events", "happenings", "details",
        "general", "info", "information", "general information", "about", "stats", "introduction", "synopsis",
        "previously", "biography", "backstory",
    ],
}

# The `read` setting uses these. Names of XP and of totals count in every campaign, and the rest only in this language.
HABITS = {
    "xp": ["XP", "XPs", "EXP", "experience", "experience point", "experience points"],
    # A table's row is its totals if a cell has one of these, and otherwise only names of XP and `beside-totals`.
    "totals": ["total", "totals", "subtotal", "sum", "overall"],
    "beside-totals": ["grand", "party", "session", "earned", "awarded", "gained", "in"],
    # This stands between names.
    "and": ["and"],
    # If one of these stands between two numbers, neither is read.
    "range": ["to", "or"],
    "thousands": [","],
    # These stand in place of names.
    "everyone": ["all", "everyone", "everybody", "each", "party", "the party"],
    "nobody": ["none", "nobody", "no one", "n/a"],
}

SIGNS = {
    # These names can only mean the GM. Each stands for {gm}, with or without a final s, as GM and DM do in every
    # language.
    "gm": ["GM", "DM", "game master", "dungeon master"],
    # These names may also mean someone in the story. They stand for {gm} only in a phrase that is the whole heading or
    # label.
    "gm-or-character": ["referee", "keeper", "storyteller", "judge", "warden"],

    # These are the marks that the manual promises, which draw no warning. The first kind counts anywhere in a heading,
    # the second as all of it, and the third in a folder's name.
    "marked-phrases": [
        "{gm} note", "{gm} notes", "{gm} only", "{gm} eyes", "{gm} secret", "{gm} secrets", "{gm} prep", "{gm} info",
        "{gm} stuff", "{gm} private note", "{gm} private notes", "{gm} private only", "{gm} private eyes",
        "{gm} private secret", "{gm} private secrets", "{gm} private prep", "{gm} private info", "{gm} private stuff",
        "notes {gm}", "notes for {gm}", "notes the {gm}", "notes for the {gm}",
    ],
    "marked-headings": [
        "secret", "secrets", "spoiler", "spoilers", "prep", "session prep", "secret notes", "notes secret", "{gm}",
        "for {gm}", "for the {gm}",
    ],
    "marked-folder-words": [
        "gm", "gms", "dm", "dms", "prep", "private", "secret", "secrets", "spoiler", "spoilers", "draft", "drafts",
        "template", "templates",
    ],

    # These are signs anywhere in a heading, a label or a name.
    "phrases": [
        "{gm} information", "{gm} section", "{gm} reminder", "{gm} reminders", "{gm} background", "{gm} knowledge",
        "{gm} private thoughts", "{gm} thoughts", "{gm} plan", "{gm} plans", "{gm} planning", "{gm} ideas",
        "{gm} version", "players stop reading", "players stop here", "players look away", "note to {gm}",
        "note to the {gm}", "note for {gm}", "note for the {gm}", "only for {gm}", "only for the {gm}",
        "not for players", "not for the players", "not for player eyes", "hidden from players",
        "hidden from the players", "secret from players", "secret from the players", "players keep out",
        "players stay out", "players do not read", "players don't read", "players don't know", "players do not know",
        "unknown to players", "unknown to the players", "don't tell the players", "do not tell the players",
        "don't show players", "do not show players", "don't show the players", "do not show the players",
        "behind the {gm} screen",
    ],
    # These are signs by themselves, or with only numbers and companions beside them. The first kind could also be a
    # session's title.
    "secret-words": [
        "secret", "secrets", "private", "hidden agenda", "hidden info", "hidden information", "hidden notes",
    ],
    "gm-words": [
        "prep", "spoiler", "spoilers", "session preparation", "session plan", "session planning", "behind the screen",
        "unrevealed", "not yet revealed", "do not publish", "do not share", "for the {gm}", "for {gm}", "note to self",
        "notes to self",
    ],
    "companions": [
        "and", "for", "next", "my", "session", "sessions", "clue", "clues", "note", "notes", "info", "information",
        "plot", "plots", "hooks", "rumors", "rumours", "twist", "twists", "revelations", "motive", "motives",
        "motivation", "motivations", "goal", "goals", "agenda", "identity", "backstory", "background", "stuff", "npc",
        "npcs", "campaign", "ahead", "alert", "warning", "below", "major", "flaw", "flaws", "here", "now",
    ],
    # These are signs only as a tag, a status, a key that is true, or the name of a box.
    "states": ["hidden", "hide", "unlisted", "unpublished", "is secret", "is private", "is draft", "is hidden"],
    # These are signs as the whole name of a folder.
    "folders": ["hidden", "unpublished", "planning", "referee", "keeper"],
    # The value of a state key may be a sign. A shown key is a sign when false, and a private key with any value.
    "state-keys": [
        "tags", "tag", "status", "visibility", "audience", "access", "type", "category", "categories", "cssclass",
        "cssclasses",
    ],
    "shown-keys": [
        "visible", "show", "revealed", "player visible", "players visible", "visible to players", "known to players",
        "show to players", "for players", "player facing", "players", "known", "discovered",
    ],
    # This is a sign when true, or in brackets in a file's name. As a status it only means unfinished.
    "draft-keys": ["draft"],
    "private-keys": ["password", "for"],
    # As the value of such a key, these hide nothing.
    "everyone": ["all", "everyone", "everybody", "players", "party"],
    # After a number, as in for: 4 players, these hide nothing.
    "counted": ["players", "characters", "PCs", "adventurers"],
    "yes": ["true", "yes", "on"],
    "no": ["false", "no", "off"],
    # After one of these, a sign is only a noun: "Ask the GM".
    "articles": ["the", "a", "your", "our", "new", "guest", "to"],
}
