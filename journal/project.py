"""Builds a campaign from its folder, with its caches."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from journal.audience import Audience
from journal.build import Build, Options, build, with_shortfalls_explained
from journal.cache.garbage import collection_paused
from journal.cache.memo import Memo, PageJob
from journal.cache.parallel import on_all_cores
from journal.cache.progress import side_by_side
from journal.cache.store import Cache
from journal.campaign.safeguards import Safeguards, lost_safeguards, safeguards_of
from journal.problems import has_errors
from journal.site.files import Site
from journal.site.media.images import MediaJob, make_files
from journal.source.files import Sources
from journal.source.folder import Folder
from journal.source.kinds import SETTINGS_FILE


class Project:
    def __init__(
        self, root: Path, out: Path | None = None, *, audience: Audience = Audience.PLAYERS, read_only: bool = False
    ) -> None:
        """Opens a campaign. The GM's view, like a `read_only` one, leaves the caches as they are."""
        self.folder = Folder(root, out)
        self.audience = audience
        self.url: str | None = None  # This stands in for the setting.
        self.with_templates = True
        self.writes_caches = not audience.sees_secrets and not read_only
        self._memo = Memo(Cache("stages", self.folder.root, self.writes_caches))
        self._pictures = Cache("pictures", self.folder.root, self.writes_caches)
        self._stored_safeguards = Cache("safeguards", self.folder.root, self.writes_caches)
        self._safeguards: Safeguards = self._stored_safeguards.load(["last"]).get("last", Safeguards())

    def build(self, changed: Iterable[str] | None = None, *, with_site: bool = True) -> Build:
        """Builds from the folder. `changed` has the places on disk of the only files that may have changed."""
        return self._build(partial(self.folder.read, changed), with_site, guarded=True)

    def build_from(self, sources: Sources, *, despite_errors: bool = False) -> Build:
        """Builds from these files, in place of those on disk."""
        return self._build(lambda: sources, with_site=True, guarded=False, despite_errors=despite_errors)

    def _build(
        self, read: Callable[[], Sources], with_site: bool, guarded: bool, despite_errors: bool = False
    ) -> Build:
        run_on_images = partial(side_by_side, "Reading images")
        options = Options(self.audience, self.url, with_site, run_on_images, despite_errors, self.with_templates)
        with collection_paused():
            result = build(read(), self._memo, options)
            if result.ledgers and result.ledgers.shortfalls and not self.audience.sees_secrets:
                with_secrets = build(result.sources, self._memo, Options(Audience.GM, with_site=False))
                result = with_shortfalls_explained(result, with_secrets)
        if guarded:
            result = self._with_safeguards_checked(result)
        self._memo.end_build(sound=not has_errors(result.problems))
        return result

    def _with_safeguards_checked(self, result: Build) -> Build:
        """Returns the build, but without a site if it has lost what kept notes hidden in the last good one."""
        settings = result.campaign.settings
        now = safeguards_of(result.sources, settings, result.campaign.library)
        if lost := lost_safeguards(self._safeguards, now, settings):
            return result._replace(problems=[*result.problems, *lost], site=None)
        if not has_errors(result.problems):
            self._safeguards = now
        elif now.has_settings and settings.path == SETTINGS_FILE:
            self._safeguards = self._safeguards._replace(has_settings=True)
        return result

    def save_cache(self, site: Site | None) -> None:
        """Stores what the last build worked out, and drops what it no longer uses."""
        self._memo.save()
        if site is not None:
            self._stored_safeguards.save({"last": self._safeguards.between_runs()})
            self._stored_safeguards.keep_only(["last"])
            self._pictures.keep_only(_media_job(site, address).key for address in site.attachments)

    def make(self, site: Site, address: str) -> bytes:
        """Makes one file of the site. Raises `ProblemFound` for a template's mistake."""
        if address in site.attachments:
            return self._media_files(_media_job(site, address))[address]
        return site[address].bytes()

    def make_all(self, site: Site, addresses: Iterable[str]) -> Iterator[tuple[str, bytes]]:
        """Makes these files, pages first, so that a template's mistake shows before the slow pictures."""
        addresses = list(addresses)
        slow = [address for address in addresses if address in site.attachments]
        quick = [address for address in addresses if address not in site.attachments]
        yield from zip(quick, on_all_cores(PageJob.bytes, [(site[address],) for address in quick]), strict=True)
        jobs = dict.fromkeys(_media_job(site, address) for address in slow)
        wanted = set(slow)
        for files in side_by_side("Resizing images", self._media_files, [(job,) for job in jobs]):
            yield from ((address, data) for address, data in files.items() if address in wanted)

    def _media_files(self, job: MediaJob) -> dict[str, bytes]:
        """Returns all the files of one attachment. They are made together, since decoding a picture is slow."""
        files: dict[str, bytes] | None = self._pictures.load([job.key]).get(job.key)
        if files is None:
            files = make_files(job)
            self._pictures.save({job.key: files})
        return files


def _media_job(site: Site, address: str) -> MediaJob:
    job, _ = site[address].inputs
    assert isinstance(job, MediaJob)
    return job
