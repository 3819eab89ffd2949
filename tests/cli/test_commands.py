import csv
import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from journal.version import VERSION
from tests.table import files_in, journal


def test_help_version_and_wrong_usage():
    assert "publish" in journal("--help").out
    assert journal("--version").out == f"journal {VERSION}\n"
    assert [journal(*arguments).status for arguments in ([], ["biuld"], ["ledger", "--format", "xml"])] == [2, 2, 2]


def test_a_missing_folder_is_a_plain_error(tmp_path):
    run = journal("build", tmp_path / "nowhere")
    assert run.status == 1
    assert "there is no folder" in run.err


def test_new_never_overwrites_and_suggests_a_system(tmp_path):
    assert "gods-and-monsters" in journal("new", tmp_path / "saga", "--system", "gods-and-monster").err
    assert journal("new", tmp_path / "saga", "--system", "Gods & Monsters").status == 0
    before = files_in(tmp_path / "saga")
    assert journal("new", tmp_path / "saga").status == 1
    assert files_in(tmp_path / "saga") == before


def test_a_folder_inside_a_campaign_is_never_taken_for_one(campaign):
    saga = campaign(">>> campaign.yaml\ntitle: Saga\n>>> prep/Plot.md\nhush")
    before = files_in(saga.root)
    assert all(str(saga.root) in journal(command, saga.content / "prep").err for command in ("build", "session"))
    assert "cd saga" in journal("check", saga.root.parent).err
    assert files_in(saga.root) == before


@pytest.mark.parametrize("path", ["../themes/parchment/custom.css", "themes/parchment/static/custom.css"])
def test_a_misplaced_stylesheet_draws_a_warning(campaign, path):
    assert "this is not read" in campaign().put(path, "p {}").build().err


def test_a_full_disk_leaves_no_half_made_log_or_campaign(play, tmp_path, monkeypatch):
    saga = play("award: 5")
    before = files_in(saga.root)

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    assert all("No space left" in run.err for run in (saga.run("session"), journal("new", tmp_path / "new")))
    assert files_in(saga.root) == before
    assert not (tmp_path / "new").exists()


def test_a_build_ends_with_one_line(play):
    saga = play("award: 5").write(">>> GM/Plot.md\n>>> Mill.md\n%% hush %%")
    pages = sum(path.endswith(".html") for path in saga.site())
    (line,) = saga.build().out.splitlines()
    assert line.startswith(f"Wrote {pages} pages (0 files changed) and withheld 1 note and 1 passage. Open ")
    assert line.endswith("index.html")


def test_the_first_run_says_what_it_found_and_the_next_step(campaign):
    saga = campaign(">>> Sessions/Session 1.md\n>>> Mill.md\n>>> DM/Plot.md")
    found, withheld, next_step, _ = saga.build().out.splitlines()
    assert found == "Found 1 session, no party and 1 other note."
    assert "Withheld 1 note" in withheld
    assert "party: [Ana, Bo]" in next_step
    assert not {"party.html", "rules.html", "treasure.html"} & saga.site().keys()


def test_strict_fails_on_warnings(campaign):
    saga = campaign(">>> Mill.md\n[[Nowhere]]")
    assert (saga.run("check").status, saga.run("check", "--strict").status) == (0, 1)


def test_the_json_ledger(play):
    run = play("{award: 200, who: Ana, note: Snuck past}", Ana="{xp: 5700}").run("ledger", "--format=json", "--who=ana")
    book = json.loads(run.out)
    (ana,) = book["characters"]
    assert (book["format"], book["system"], ana["sheet"]) == (1, "plain", {"xp": 5900, "pending": 0})
    assert ana["entries"][0]["session"] is None
    assert ana["entries"][1] == {
        "session": "1",
        "account": "xp",
        "amount": 200,
        "balance": 5900,
        "reason": "Snuck past",
        "working": ["200 awarded"],
        "source": "sessions/1.md:3",
    }


def test_the_table_shows_working_and_what_is_pending(play):
    saga = play("split: 2401\n{award: 7, pending: true}")
    table = " ".join(saga.run("ledger", "--who", "Bo").out.split())
    assert "1 XP +1,200 1,200 Shared award 2,401 shared; among 2 = 1,200" in table
    assert "pending XP +7" in table
    assert "Did you mean “Bo”?" in saga.run("ledger", "--who", "Boo").err


@pytest.mark.parametrize("note", ["=1+1", "+1", "-1", "@SUM(A1)", "a;=1+1"])
def test_no_text_cell_can_run_as_a_formula(play, note):
    saga = play(f'{{award: -5, note: "{note}"}}', party='["=Ana"]')
    for text in (saga.run("ledger", "--format", "csv").out, saga.site()["party/ana.csv"].decode("utf-8-sig")):
        (row,) = csv.DictReader(io.StringIO(text))
        assert (row["character"], row["amount"]) == ("'=Ana", "-5")
        assert row["reason"].replace("'", "") == note
        assert not any(part.startswith(("=", "+", "-", "@")) for part in row["reason"].split(";"))


def test_a_notes_text_cannot_act_on_the_terminal(play):
    saga = play('{award: 5, note: "\\e[2J wiped"}').put("a.md", "[[Gone\x1b[2J]] [x](gone.md) \x1b[2J")
    assert "\x1b" not in saga.run("ledger").out + saga.build().err


@pytest.mark.skipif(sys.platform == "win32", reason="the stream is closed by a Unix shell")
def test_a_command_succeeds_with_its_error_stream_closed(play):
    command = ["sh", "-c", '"$0" -m journal ledger "$1" 2>&-', sys.executable, play("award: 5").root]
    run = subprocess.run(command, capture_output=True)
    assert (run.returncode, b"Ana" in run.stdout) == (0, True)


def test_a_console_that_is_not_utf8(play):
    saga = play("{split: 5, note: 🐉 Зоя}\n{award: -1, who: Zoë}", party="[Zoë]")
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    run = subprocess.run([sys.executable, "-m", "journal", "ledger", saga.root], env=environment, capture_output=True)
    assert run.returncode == 0
    assert b"Zoe" in run.stdout
    assert b"-1 corrected" in run.stdout
