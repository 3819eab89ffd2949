"""Search, by typing, in a site opened from disk."""

import pytest
from playwright.sync_api import expect

from tests.browser import browser as browser

NOTES = """
>>> campaign.yaml
party: [Bo]
>>> people/Éowyn.md
---
aliases: [The White Lady]
---
She keeps bees. %%And a wyvern.%%
>>> people/Tom.md
---
title: "Tom <img src=x onerror=window.hacked=1>"
---
Tom’s cousin met Éowyn. He wrote `<img src=x onerror=window.hacked=1>` on the wall.
>>> places/Mill.md
Große Straße, Æbleskiver and 🐉 dragons fill this page before anything else does, and at some length too,
and only then comes Łódź, where the miller lives.
>>> prep/Plot.md
The wyvern wakes.
>>> sessions/12.md
# The Long Night

They met the miller.
"""


@pytest.fixture
def searching(browser, campaign):
    with browser.new_context(viewport={"width": 360, "height": 800}, has_touch=True) as context:

        def open_search(files=NOTES):
            made = campaign(files)
            made.build()
            page = context.new_page()
            page.goto((made.out / "search.html").as_uri())
            return page, made.out

        yield open_search


def ask(page, query):
    page.get_by_role("searchbox").clear()
    page.get_by_role("searchbox").press_sequentially(query)
    expect(page.get_by_role("status")).to_contain_text("found")
    return [title.partition(" <")[0] for title in page.locator("#results li a").all_text_contents()]


def test_titles_aliases_and_text_are_found_despite_accents_and_part_words(searching):
    page, _ = searching()
    assert ask(page, "EOWYN") == ["Éowyn", "Tom"]
    assert ask(page, "white lad") == ["Éowyn"]
    expect(page.locator("#results li")).to_contain_text("Also known as The White Lady")
    assert ask(page, "ousin") == ask(page, "tom's") == ["Tom"]
    assert ask(page, "mill") == ["Mill", "The Long Night"]
    assert ask(page, "miller met") == ask(page, "session 12") == ["The Long Night"]
    assert ask(page, "Miller's. Met!") == ["The Long Night"]
    assert ask(page, "bo") == ["Bo"]
    assert ask(page, "(.*[") == []


def test_an_excerpt_marks_the_words_as_they_were_written(searching):
    page, _ = searching()
    ask(page, "lodz")
    assert page.locator("#results mark").all_text_contents() == ["Łódź"]
    assert page.locator("#results p").inner_text().startswith("…")
    ask(page, "strasse aeble")
    assert page.locator("#results mark").all_text_contents() == ["Straße", "Æble"]


def test_secrets_are_not_found(searching):
    page, _ = searching()
    assert ask(page, "wyvern") == []
    expect(page.get_by_role("status")).to_contain_text("Nothing found")


def test_a_notes_text_stays_text(searching):
    page, _ = searching()
    assert ask(page, "onerror") == ["Tom"]
    assert page.locator("#results img").count() == 0
    assert page.evaluate("window.hacked") is None


def test_keys_and_touch_open_a_result_and_back_returns_to_the_results(searching):
    page, site = searching()
    ask(page, "eowyn")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url((site / "people/tom.html").as_uri())
    page.go_back()
    page.locator("#results li").first.tap()
    expect(page.locator("h1")).to_have_text("Éowyn")


def test_the_index_loads_on_first_use_and_a_long_list_comes_in_pages(searching):
    page, _ = searching("".join(f">>> sessions/{number}.md\nRain again.\n" for number in range(1, 91)))
    assert page.locator("script[src*=search_index]").count() == 0
    first = ask(page, "rain")
    expect(page.get_by_role("status")).to_have_text("90 pages found")
    assert (len(first), first[0]) == (25, "Session 90")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("#results li")).to_have_count(50)


def test_a_part_of_the_index_that_does_not_arrive_is_admitted(searching):
    page, site = searching()
    (site / "search_index/0.js").unlink()
    page.get_by_role("searchbox").fill("mill")
    expect(page.get_by_role("status")).to_contain_text("could not be searched")
    expect(page.locator("#results li a")).to_have_text(["Mill"])
