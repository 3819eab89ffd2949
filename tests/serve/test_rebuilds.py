"""A preview reuses much of its last build. Each edit here changes one thing that a reused part depends on."""

import pytest

from journal.project import Project
from tests.table import files_in

SAGA = """
>>> campaign.yaml
party: [Ana]
sessions: [sessions, Diary.md]
>>> sessions/1.md
---
xp: 10
---
We met [[Hob]] at dusk. He spoke of [[Nobody]] and of [[lair/Mill]].

![[Map.excalidraw]] See [[Diary#Loot]].
>>> Diary.md
## Session 2
A quiet day.

## Session 3
A loud day.
>>> Hob.md
A ferryman.
>>> Hob copy.md
A ferryman of old.
>>> Mill.md
A wheel.
>>> lair/_index.md
---
title: The lair
---
>>> lair/Den.md
A den.
>>> Map.md
A map.
"""

EDITS = {
    "a sentence around a link": ("sessions/1.md", "at dusk", "at dawn"),
    "a dead link's line": ("sessions/1.md", "We met", "It rained.\n\nWe met"),
    "a link's target": ("sessions/1.md", "[[Hob]]", "[[Den]]"),
    "a new link before the others": ("sessions/1.md", "We met", "[[Map]]. We met"),
    "a link that is hidden": ("sessions/1.md", "[[Hob]]", "%%[[Hob]]%%"),
    "a tag": ("Hob.md", "A ferryman.", "A ferryman. #river"),
    "a heading in a note of many sessions": ("Diary.md", "A loud day.", "### Loot\nA loud day."),
    "a title": ("Hob.md", "A ferryman.", "# Old Hob\nA ferryman."),
    "a flag on a copy's original": ("Hob.md", "A ferryman.", "---\nsecret: true\n---\nA ferryman."),
    "a cascade": ("lair/_index.md", "title: The lair", "title: The lair\ncascade: {draft: true}"),
    "a note that becomes a drawing": ("Map.md", "A map.", "---\nexcalidraw-plugin: parsed\n---\nA map."),
    "a secret path": ("campaign.yaml", "party:", "secret: [lair]\nparty:"),
}


def outcome(project, changed=None):
    build = project.build(changed)
    return build.problems, dict(project.make_all(build.site, build.site))


@pytest.mark.parametrize("edit", EDITS)
def test_a_rebuild_equals_a_clean_build_and_so_does_its_undoing(campaign, edit):
    saga = campaign(SAGA)
    path, old, new = EDITS[edit]
    file, preview = saga.content / path, Project(saga.root, read_only=True)
    text, first = files_in(saga.content)[path].decode(), outcome(preview)

    file.write_text(text.replace(old, new))
    assert first != outcome(preview, [str(file)]) == outcome(Project(saga.root, read_only=True))
    file.write_text(text)
    assert outcome(preview, [str(file)]) == first
