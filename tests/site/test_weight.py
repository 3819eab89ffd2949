"""What a phone has to fetch."""

from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

from benchmarks.inputs.campaign import generate
from benchmarks.inputs.layouts import write_journal
from tests.browser import browser as browser
from tests.table import Campaign

EVERY_FACE = "\n\n## Łódź\n\nŁucja, *Łucja* and **Łucja**.\n\n> [!note] Łódź\n> A town.\n"


@pytest.mark.parametrize("theme", ["parchment", "console"])
def test_a_long_session_in_every_typeface_weighs_under_150_kb(browser, tmp_path, theme):
    write_journal(generate(5), tmp_path)
    campaign = Campaign(tmp_path)
    for path, more in (("campaign.yaml", f"theme: {theme}\n"), ("sessions/session-5.md", EVERY_FACE)):
        campaign.put(path, (campaign.content / path).read_text("utf-8") + more)
    campaign.build()
    files = set()
    with browser.new_context() as context:
        page = context.new_page()
        page.on("request", lambda request: files.add(Path(url2pathname(urlsplit(request.url).path))))
        page.goto((campaign.out / "sessions/session-5.html").as_uri())
        page.evaluate("document.fonts.ready")
    assert sum(file.suffix == ".woff2" for file in files) == 8
    assert not any(file.suffix == ".js" for file in files)
    assert sum(file.stat().st_size for file in files) < 150_000


def test_a_characters_page_does_not_grow_with_the_campaign(play):
    short, long = (play(*["{award: 10}\n{split: 30}"] * sessions).site() for sessions in (50, 500))
    assert len(long["party/ana.html"]) < 1.5 * len(short["party/ana.html"])
    ledger = b"".join(data for path, data in long.items() if path.startswith("party/ana") and path.endswith(".html"))
    assert ledger.count(b'<details class="row') == 1000
