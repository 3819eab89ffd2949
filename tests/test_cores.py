"""Work on several cores, in a process of its own, since it is shared only where no thread is running."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from benchmarks.inputs.campaign import generate
from benchmarks.inputs.layouts import write_journal
from tests.table import files_in

pytestmark = pytest.mark.skipif(os.cpu_count() < 2, reason="there is only one core")

BUILD = """
import multiprocessing, os, sys
from journal.cli.main import main
from journal.campaign import reader

how, read, first = sys.argv[1], reader.read_file, os.getpid()
multiprocessing.set_start_method("spawn" if how == "spawn" else "fork")
if how == "alone":
    os.cpu_count = lambda: 1
if how == "killed":
    reader.read_file = lambda *job: read(*job) if os.getpid() == first else os._exit(9)
sys.exit(main(["build", sys.argv[2], "--out", sys.argv[3]]))
"""
LAUNCH_WITH_A_FORK_SERVER = """
import multiprocessing
from journal.cli.main import launch

multiprocessing.set_start_method("forkserver")
launch()
"""


def build(how, folder):
    environment = {**os.environ, "XDG_CACHE_HOME": str(folder / f"{how}.cache")}
    command = [sys.executable, "-c", BUILD, how, folder / "saga", folder / how]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.fixture
def folder(tmp_path):
    write_journal(generate(110), tmp_path / "saga")
    return tmp_path


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
class TestSharing:
    def test_the_site_is_the_same_however_the_work_is_shared(self, folder):
        assert [build(how, folder).stderr for how in ("alone", "fork", "spawn")] == ["", "", ""]
        assert len(files_in(folder / "alone")) > 150
        assert files_in(folder / "alone") == files_in(folder / "fork") == files_in(folder / "spawn")

    def test_workers_leave_no_temporary_folder(self, folder):
        with TemporaryDirectory() as temporary:  # The path of a socket in pytest's own folder would be too long.
            command = [sys.executable, "-c", LAUNCH_WITH_A_FORK_SERVER, "build", folder / "saga"]
            run = subprocess.run(command, env={**os.environ, "TMPDIR": temporary}, capture_output=True, text=True)
            assert (run.returncode, run.stderr, list(Path(temporary).iterdir())) == (0, "", [])

    def test_a_worker_that_dies_ends_in_a_message(self, folder):
        run = build("killed", folder)
        assert (run.returncode, "stopped from outside" in run.stderr, "Traceback" in run.stderr) == (1, True, False)

    @pytest.mark.parametrize("mistake", ["{% if %}", "{{ nothing.here }}"])
    def test_a_templates_mistake_is_told_alike_whichever_core_finds_it(self, folder, mistake):
        template = folder / "saga/themes/parchment/templates/events.html"
        template.parent.mkdir(parents=True)
        template.write_text(f"<ol>\n{mistake}\n")
        alone, shared = (build(how, folder).stderr for how in ("alone", "fork"))
        assert "events.html:2" in alone
        assert shared == alone
