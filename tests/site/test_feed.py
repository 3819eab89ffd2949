"""The feed and link previews, which need the site's address."""

import re
from io import BytesIO

import feedparser
from PIL import Image

SAGA = """
>>> campaign.yaml
title: Salt & <Smoke>
url: https://example.org/saga
party: [Ana]
>>> Mill.md
---
summary: Flour & "rats".
---
>>> sessions/1.md
---
title: Fire & Ice
date: 2026-03-14
---
They reached the [[Mill]].\x0b %%CANARY one%%
>>> sessions/2.md
---
events: [{award: 5, gm: CANARY two}, {award: 10, secret: true, note: CANARY three}]
---
They left.
>>> sessions/3.md
---
secret: true
---
CANARY four, at the [[Mill]].
"""


def previews(html):
    return dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)"', html))


def test_feedparser_reads_the_feed_without_complaint(campaign):
    feed = feedparser.parse(campaign(SAGA).site()["feed.xml"])
    assert (feed.bozo, feed.version, feed.feed.title) == (False, "atom10", "Salt & <Smoke>")
    assert [entry.title for entry in feed.entries] == ["Session 2", "Session 1: Fire & Ice"]
    assert [entry.updated[:10] for entry in feed.entries] == ["2026-03-14"] * 2
    assert feed.entries[1].link == "https://example.org/saga/sessions/1.html"
    assert 'href="https://example.org/saga/mill.html"' in feed.entries[1].content[0].value


def test_a_feed_without_sessions_is_still_a_feed(campaign):
    feed = feedparser.parse(campaign(">>> campaign.yaml\nurl: https://example.org/").site()["feed.xml"])
    assert (feed.bozo, feed.entries) == (False, [])


def test_without_an_address_there_is_no_feed_or_preview(campaign):
    site = campaign(SAGA.replace("url: https://example.org/saga\n", "")).site()
    assert "feed.xml" not in site
    assert previews(site["mill.html"].decode()) == {}


def test_a_preview_has_the_pages_own_words_and_a_picture_that_chat_apps_show(campaign):
    picture = BytesIO()
    Image.new("RGB", (1600, 600)).save(picture, "PNG")
    made = campaign(SAGA.replace("party:", "banner: top.png\nparty:").replace("summary:", "image: mill.svg\nsummary:"))
    site = made.put("top.png", picture.getvalue()).put("mill.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>').site()
    preview = previews(site["mill.html"].decode())
    assert (preview["title"], preview["url"]) == ("Mill", "https://example.org/saga/mill.html")
    assert preview["description"] == "Flour &amp; &#34;rats&#34;."
    assert preview["image"].startswith("https://example.org/saga/top.png")
    assert preview["image"].removeprefix("https://example.org/saga/") in site


def test_the_404_page_works_at_any_depth(campaign):
    addresses = re.findall(r'href="([^"#]+)"', campaign(SAGA).html("404.html"))
    assert addresses and all(address.startswith("/saga/") for address in addresses)


def test_no_secret_reaches_the_feed_previews_search_backlinks_charts_or_downloads(campaign):
    site = campaign(SAGA).site()
    assert {"feed.xml", "search_index/0.js", "party/ana.csv"} <= site.keys()
    assert b'class="chart"' in site["party/ana.html"] and b"Mentioned in" in site["mill.html"]
    assert not any(b"CANARY" in data for data in site.values())
    assert campaign(SAGA.replace("CANARY", "a wyvern").replace("award: 10", "award: 9000")).site() == site
