import re

import pytest

WIKI = """
>>> places/Old Mill.md
---
title: The Mill at Fen
aliases: [the wheel]
permalink: /where/grinder/
---
## Cellar
Damp.

A barrel. ^barrel

> Sung.

^song
### Under it
Dark.
## Loft
Dry.[^1]

[^1]: Mostly.
>>> Door #3.md
>>> people/Tom.md
>>> people/town/Tom.md
>>> people/ogre/index.md
>>> _posts/2016-07-22-the-fair.md
>>> places/town/Square.md
"""


def link_from(campaign, path, markdown):
    saga = campaign(WIKI).put(path, f"START {markdown} END")
    found = re.search(r'<p>START (?:<a href="([^"]*)")?', saga.html(path.lower().replace(".md", ".html")))
    return found[1]


@pytest.mark.parametrize(
    "markdown",
    [
        "[[old mill]]",
        "[x](/where/grinder/)",
        '[x]({{ "/places/old-mill.html" | prepend: site.baseurl }})',
        "[[The Mill at Fen|x]]",
        "[[THE WHEEL]]",
        "[[places/Old Mill.md]]",
        "[[Vault/places/Old Mill]]",
        "[[Old Mill#Nowhere]]",
        "[x](places/Old%20Mill.md)",
        "[x](<./places/Old Mill.md>)",
        "[x](places/old-mill.html)",
        "[x](/places/old-mill/)",
        "[x](/saga/places/old-mill.html)",
        '[x]({{< ref "/places/old-mill" >}})',
        '[x]({{% relref "Old Mill.md" %}})',
        "[x]({{ site.baseurl }}/places/old-mill)",
    ],
)
def test_the_forms_of_a_link(campaign, markdown):
    assert link_from(campaign, "a.md", markdown) == "places/old-mill.html"


@pytest.mark.parametrize(
    ("path", "markdown", "address"),
    [
        ("a.md", "[[Tom]]", "people/tom.html"),
        ("people/town/a.md", "[[Tom]]", "../../people/town/tom.html"),
        ("people/town/a.md", "[x](../Tom.md)", "../../people/tom.html"),
        ("a.md", "[[Door #3]]", "door-3.html"),
        ("a.md", "[[town/Tom]]", "people/town/tom.html"),
        ("a.md", "[[places/Tom]]", None),
        ("a.md", "[[Old Mill#under IT]]", "places/old-mill.html#under-it"),
        ("a.md", "[[Old Mill#^barrel]]", "places/old-mill.html#block-barrel"),
        ("a.md", "[x](/people/ogre/)", "people/ogre/index.html"),
        ("a.md", "[x]({% post_url 2016-07-22-the-fair %})", "posts/2016-07-22-the-fair.html"),
        ("a.md", "[x](/2016/07/22/the-fair.html)", "posts/2016-07-22-the-fair.html"),
    ],
)
def test_where_a_link_leads(campaign, path, markdown, address):
    assert link_from(campaign, path, markdown) == address


def test_a_member_without_a_note_can_be_linked_to(campaign):
    saga = campaign(">>> campaign.yaml\nparty: [Ana]\n>>> a.md\n[[ana]]")
    assert saga.build().err == ""
    assert '<a href="party/ana.html">ana</a>' in saga.html("a.html")


def test_a_dead_link_is_reported_at_its_place(campaign):
    run = campaign(">>> a.md\n---\ntags: x\n---\nNobody came.\n%% a\nb %%\nSo [[a]] asked [[Nobody]].").build()
    assert "a.md:7:16: warning" in run.err


def test_dead_links_are_folded_and_never_bury_an_error(play):
    saga = play("awrad: 5").put("a.md", " ".join(f"[[Gone {n}]]" for n in range(900)))
    run = saga.refusal()
    assert len(run.err.splitlines()) < 30
    assert "895 more dead links" in run.err
    assert run.err.rindex(": warning: ") < run.err.index(": error: ")
    assert len(saga.run("check", "--all").warnings) == 900


@pytest.mark.parametrize(
    ("embed", "shown", "hidden"),
    [
        ("![[Old Mill]]", ["Damp.", "Dry.", "Mostly."], []),
        ("![[Old Mill#Cellar]]", ["Damp.", "Dark."], ["Dry."]),
        ("![[Old Mill#^barrel]]", ["A barrel."], ["Damp.", "^barrel"]),
        ("![[Old Mill#^song]]", ["Sung."], ["Damp.", "^song"]),
        ("![[Old Mill#Nowhere]]", [], ["Damp."]),
    ],
)
def test_embeds(campaign, embed, shown, hidden):
    text = campaign(WIKI).put("a.md", embed).text("a.html")
    assert [words for words in (*shown, *hidden) if words in text] == shown


def test_embeds_that_loop_or_multiply_stop_with_a_warning(campaign):
    saga = campaign(">>> a.md\nOne ![[b]]\n>>> b.md\nTwo ![[a]] ![[b]]")
    for level in range(12):
        saga.put(f"n{level}.md", f"![[n{level + 1}]]\n" * 10 if level < 11 else "Leaf")
    assert "leads back to itself" in saga.build().err
    assert saga.html("a.html").count('class="embed"') == 1
    assert saga.html("n0.html").count('class="embed"') == 200


def test_a_note_lists_who_mentions_it_and_quotes_sessions(campaign):
    saga = campaign(
        WIKI + ">>> sessions/1.md\nRain fell. We hid in [[the wheel]] all night! Dawn came.\n>>> Map.md\n[[Old Mill]]"
    )
    page = saga.html("places/old-mill.html")
    assert "We hid in the wheel all night!" in page
    assert "Rain fell" not in page
    assert '"../map.html"' in page


def test_every_note_gets_an_address_that_any_disk_allows(campaign):
    names = ["Old Mill", "old-mill", "old-mill-2", "CON", "🐉", "Зоя", "404", "Search", "a" * 200, "Door #3", "..."]
    saga = campaign()
    for number, name in enumerate(names):
        saga.put(f"{name}.md".lstrip(".") if name != "..." else "!!!.md", f"Page number {number}.")
    site = saga.site()
    assert all(
        re.fullmatch(r"[\w./-]{1,100}", path, re.ASCII) and path == path.lower() for path in site if ".html" in path
    )
    assert all(any(f"<p>Page number {n}.".encode() in page for page in site.values()) for n in range(len(names)))
    assert "con.html" not in site
    assert [b"Page number" in site[page] for page in ("search.html", "404.html")] == [True, False]
    assert b"Page number 2." in site["old-mill-2.html"]
