"""A real watcher, with the test as the thread that builds."""

import gc
import sys
import threading
import tracemalloc

import pytest

from journal.project import Project
from journal.serve.preview import Preview
from journal.serve.rebuild_loop import BEFORE_WRITING, rebuild_loop, wait_to_show, wait_to_write
from journal.serve.watch import Watcher
from tests.serve.live import SAGA


@pytest.fixture
def saga(campaign):
    return campaign(SAGA)


@pytest.fixture
def project(saga):
    saga.build()
    return Project(saga.root)


@pytest.fixture
def watcher(project):
    with Watcher(project.folder, poll=False, patience=60) as watcher:
        assert watcher.changes() is None
        yield watcher


def builds(project, watcher, wait):
    first = project.build()
    return filter(None, rebuild_loop(project, watcher, first, lambda build: wait(first, build)))


def test_reading_swap_files_and_the_output_trigger_nothing(saga, project, watcher):
    project.build()
    for path in ("places/.mill.md.swp", "places/mill.md~", ".obsidian/a.md", "../site/a.png", "../.git/a.md"):
        saga.put(path, "x")
    saga.put("places/mill.md", "Saved.")
    assert watcher.changes() == {str(project.folder.content / "places" / "mill.md")}
    assert not watcher.caught_up.is_set()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells when a file is closed")
def test_a_file_that_is_still_being_written_is_waited_for(saga, project, watcher):
    later = builds(project, watcher, lambda *_: 0)
    file = (saga.content / "campaign.yaml").open("w")
    file.write("party: [Ana, Bo]\n")
    file.flush()
    threading.Timer(0.3, lambda: (file.write("secret: [villains/**, places/**]"), file.close())).start()
    assert list(next(later).campaign.library.notes) == ["sessions/1.md"]


@pytest.mark.parametrize(
    ("wait", "path", "halfway", "whole"),
    [
        (wait_to_show, "sessions/1.md", "", "Done."),
        (wait_to_show, "sessions/1.md", "---\nxp: 1", "---\nxp: 120\n---"),
        (wait_to_show, "places/mill.md", "---\ntitle: M", "---\ntitle: Mill\n---"),
        (wait_to_write, "campaign.yaml", None, "secret: [villains/**]"),
        (wait_to_write, "campaign.yaml", "party: [Ana, Bo]\n", "secret: [villains/**]"),
        (wait_to_write, "traitor.md", "", "---\nsecret: true\n---"),
        (wait_to_write, "sessions/1.md", "```events\n- award: 9\n", "```events\n- award: 9\n  secret: true\n```\n."),
    ],
)
def test_a_save_that_is_half_done_is_never_shown_or_written(saga, project, watcher, wait, path, halfway, whole):
    if "events" in whole:
        saga.put(path, whole.rstrip("."))

    def finish_the_save(before, build):
        """Only once the half-written file has been built, which is the worst moment."""
        file = build.sources.texts.get(path)
        if (file and file.data.decode()) == halfway:
            saga.put(path, whole)
        seconds = wait(before, build)
        # The short wait before every write would hide a missing long one, since the save is finished already.
        return seconds if seconds > BEFORE_WRITING else 0

    later = builds(project, watcher, finish_the_save)
    (saga.content / path).unlink() if halfway is None else saga.put(path, halfway)
    assert next(later).sources.texts[path].data.decode() == whole


def test_memory_stays_flat(saga, project, watcher):
    later, preview = builds(project, watcher, wait_to_show), Preview(project, list)

    def save(times):
        for _ in range(times):
            saga.put("sessions/1.md", f"---\nxp: {next(amounts)}\n---\n" + "We met. " * 500)
            preview.show(next(later))
            assert b"We met." in preview.file("sessions/1.html")
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    amounts = iter(range(1000, 2000))
    save(2)
    tracemalloc.start()
    try:
        early = save(10)
        assert save(60) - early < 100_000  # keeping only each note's text would take 240,000
    finally:
        tracemalloc.stop()
