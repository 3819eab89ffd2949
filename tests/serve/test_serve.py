# ruff: noqa: F811  (fixtures are imported, then named as parameters)
import re
import shutil
import socket
import sys

import pytest

from journal.serve import server
from tests.browser import browser as browser
from tests.serve.live import SAGA, eventually, live  # noqa: F401
from tests.table import files_in

BROKEN = "---\nevents:\n  - {award: 5, who: Anna, gm: CANARY}\n---\n"
TEMPLATE = "../themes/parchment/templates/note.html"


def test_it_says_what_it_found_and_serves_the_built_site_from_memory(campaign, live):
    saga = campaign(SAGA)
    preview = live(saga, "serve")
    assert "Found 1 session, a party of 2" in preview.said
    assert not saga.out.exists()
    site = {address: data for address, data in saga.site().items() if address not in (".journal-files", "404.html")}
    for address, data in site.items():
        assert re.sub(rb'<script src="/_preview/.*?</script>', b"", preview.get(address).body) == data
    assert preview.get("").body == preview.get("index.html").body
    assert preview.get("places/mill").body == preview.get("places/mill.html?x=1").body
    assert preview.get("places").headers["Location"] == "/places/"


def test_it_serves_nothing_else_and_only_to_this_machine(campaign, live):
    saga = campaign(SAGA)
    preview = live(saga, "serve")
    for address in ("villains/baron.html", "content/villains/baron.md", "../content/campaign.yaml", "_preview/x.py"):
        response = preview.get(address)
        assert response.status == 404
        assert b"CANARY" not in response.body
    assert preview.get("", Host="localhost:9").status == 200
    assert preview.get("", Host="localhost.example").status == 403
    assert preview.get("", Origin="http://elsewhere.example").status == 403


def test_types_and_ranges(campaign, live):
    sound = bytes(range(100))
    preview = live(campaign(SAGA).put("song.mp3", sound).put("bard.md", "![[song.mp3]]"), "serve")
    page = preview.get("", "HEAD")
    assert (page.headers["Content-Type"], page.body) == ("text/html; charset=utf-8", b"")
    assert page.headers["Cache-Control"] == "no-store"
    assert preview.get("search_index/titles.js").headers["Content-Type"].startswith("text/javascript")
    address = re.search(r'"([^"]*\.mp3)"', preview.get("bard.html").body.decode())[1]
    assert preview.get(address).headers["Content-Type"] == "audio/mpeg"
    for wanted, span, part in [("2-4", "2-4", sound[2:5]), ("90-", "90-99", sound[90:]), ("-3", "97-99", sound[97:])]:
        response = preview.get(address, Range=f"bytes={wanted}")
        assert (response.status, response.headers["Content-Range"], response.body) == (206, f"bytes {span}/100", part)
    assert preview.get(address, Range="bytes=100-").status == 416


@pytest.mark.parametrize("url", ["", "url: https://me.github.io/saga/"])
def test_the_404_page_works_at_any_depth(campaign, live, browser, url):
    preview = live(campaign(SAGA).put("campaign.yaml", url), "serve")
    top = f"http://127.0.0.1:{preview.port}/"
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{top}a/b/c.html")
        page.wait_for_selector(f'a.site-title[href="{top}index.html"]')
        links = page.eval_on_selector_all("a[href]:not(.skip), link[href]", "all => all.map(link => link.href)")
    assert len(links) > 3
    assert [link for link in links if preview.get(link.removeprefix(top)).status != 200] == []


@pytest.mark.parametrize("options", [[], ["--poll"]])
def test_it_follows_saves_renames_and_a_replaced_root(campaign, live, options):
    saga = campaign(SAGA)
    preview = live(saga, "serve", *options)
    saga.put("sessions/1.tmp", "---\nxp: 250\n---\n").content.joinpath("sessions/1.tmp").replace(
        saga.content / "sessions/1.md"
    )
    preview.says("Ana: XP 100 → 250 (+150)")
    preview.shows("party/ana.html", "250")
    (saga.content / "places").rename(saga.content / "sites")
    preview.shows("sites/mill.html", "It has a wheel")
    saga.put("sites/mill.md", "It has two wheels.")
    preview.shows("sites/mill.html", "two wheels")
    shutil.copytree(saga.root, copy := saga.root.with_name("copy"))
    shutil.rmtree(saga.root)
    preview.says("Put it back")
    copy.rename(saga.root)
    for words in ("It burnt down", "It was rebuilt"):
        saga.put("sites/mill.md", words)
        preview.shows("sites/mill.html", words)
    assert "Put it back" not in preview.text("sites/mill.html")


def test_it_follows_settings_images_themes_and_a_rules_file(campaign, live):
    saga = campaign(SAGA).put("map.md", "![[map.svg]]")
    preview = live(saga, "serve")
    for width in (11, 12):
        saga.put("map.svg", f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="5"></svg>')
        eventually(lambda wanted=f'width="{width}"': wanted in preview.get("map.svg").body.decode())
    for words in ("Mine", "Still mine"):
        saga.put(TEMPLATE, words)
        preview.shows("places/mill.html", words)
    rules = "from journal import System\nclass House(System):\n    xp_name = '{}'\n"
    saga.put("../house.py", rules.format("Glory")).put("campaign.yaml", "party: [Ana]\nsystem: ./house.py")
    preview.shows("party/ana.html", "Glory")
    saga.put("../house.py", rules.format("Merit"))
    preview.shows("party/ana.html", "Merit")


def test_the_last_good_site_stays_up_under_the_problems(campaign, live):
    saga = campaign(SAGA)
    preview = live(saga, "serve")
    saga.put("sessions/1.md", BROKEN)
    preview.shows("sessions/1.html", "1.md:3:21: error")
    assert "We met at the mill" in preview.text("sessions/1.html")
    assert "CANARY" not in preview.text("sessions/1.html")
    preview.says("The last good site stays up: 1 error.")
    saga.put("sessions/1.md", "---\nxp: 90\n---\nMended.")
    preview.says("Bo: XP 100 → 90 (−10)")
    assert "error" not in preview.text("sessions/1.html")


def test_a_note_that_turns_secret_goes_even_while_another_has_an_error(campaign, live):
    saga = campaign(SAGA)
    preview = live(saga, "serve")
    saga.put("sessions/1.md", BROKEN).put("places/mill.md", "---\nsecret: true\n---\nIt has a wheel.")
    eventually(lambda: preview.get("places/mill.html").status == 404)
    preview.shows("sessions/1.html", "1.md:3:21: error")
    assert "We met at the mill" in preview.text("sessions/1.html")


def test_it_recovers_from_a_broken_start(campaign, live):
    saga = campaign(SAGA).put("sessions/1.md", BROKEN)
    preview = live(saga, "serve")
    assert "Did you mean “Ana”?" in preview.text("")
    saga.put("sessions/1.md", "Mended.")
    preview.shows("sessions/1.html", "Mended.")


@pytest.mark.parametrize("failing", ["true", "page.title == 'zoo'"])
def test_a_page_that_a_template_fails_on_falls_back(campaign, live, failing):
    saga = campaign(SAGA).put("zoo.md", "---\ntitle: zoo\n---\nOwlbears.")
    preview = live(saga, "serve")
    saga.put(TEMPLATE, f"{{% if {failing} %}}{{{{ nonsense }}}}{{% endif %}}")
    preview.shows("zoo.html", "this template has a mistake")
    assert "Owlbears." in preview.text("zoo.html")
    preview.says("note.html:1:1: error")


def test_a_warning_is_given_once(campaign, live):
    saga = campaign(SAGA).put("lore.md", "[[Nowhere]]")
    preview = live(saga, "serve")
    saga.put("lore.md", "A new line.\n\n[[Nowhere]]")
    preview.says("Updated, with 1 warning.")
    assert preview.said.count(": warning: ") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_the_gm_sees_secrets_and_nothing_is_written_up_to_ctrl_c(campaign, live, own_cache):
    saga = campaign(SAGA)
    preview = live(saga, "serve", "--gm")
    assert "CANARY" in preview.text("villains/baron.html")
    before = files_in(saga.put("places/mill.md", "A wheel. %% It is cursed. %%").root)
    preview.shows("places/mill.html", "It is cursed.")
    preview.says("Updated")
    assert preview.interrupt() == 0
    assert files_in(saga.root) == before
    assert files_in(own_cache) == {}


def test_a_busy_port_gets_a_message_or_the_next_port(campaign):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        for asked in (port, 70000):
            run = campaign(SAGA).run("serve", "--port", asked)
            assert run.status == 1
            assert f"port {asked} cannot be used" in run.err
        with server.open_server(None, None, usual_ports=[port, 0]) as opened:
            assert opened.server_address[1] != port
