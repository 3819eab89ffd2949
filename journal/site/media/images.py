"""Measures an attachment and makes its files, in two stages that are functions of plain data.

Pillow and the CSS parser are imported only where they are needed, so that a warm build starts quickly.
"""

from typing import NamedTuple

from journal.hashing import fingerprint
from journal.problems import Stop
from journal.site.media.measures import Measure, Unusable
from journal.site.media.reading import read_attachment
from journal.site.media.video import without_metadata
from journal.source.files import Attachment


class MediaJob(NamedTuple):
    """Holds all that the site's files for one attachment depend on."""

    file: Attachment
    address: str
    measure: Measure | None = None  # Only a picture has one.
    sizes: tuple[tuple[str, int], ...] = ()  # Each smaller copy has an address and a width.

    @property
    def key(self) -> str:
        return fingerprint("media", self)

    @property
    def addresses(self) -> list[str]:
        return [self.address, *(address for address, _ in self.sizes)]


def measure(file: Attachment) -> Measure:
    """Returns a picture's size, or why it cannot be shown, so that no page counts on a damaged one."""
    if file.failure:
        return Measure(failure=file.failure)
    try:
        data = read_attachment(file)
    except OSError as failure:
        return Measure(failure=failure.strerror or "it cannot be opened")
    if _suffix(file) == "svg":
        from journal.site.media.svg import measure as measure_data
    else:
        from journal.site.media.raster import measure as measure_data
    try:
        return measure_data(data)
    except Unusable as reason:
        return Measure(failure=str(reason))
    except (MemoryError, ImportError):
        raise  # These say nothing about the picture, so they must not be remembered as damage.
    except Exception as failure:  # Decoders raise all kinds.
        if "out of memory" in str(failure):
            raise MemoryError from failure
        return Measure(failure="it is damaged, or is not what its name says")


def make_files(job: MediaJob) -> dict[str, bytes]:
    """Returns every file of the site that comes from one attachment, by address."""
    data = read_attachment(job.file)
    if _suffix(job.file) in ("mp4", "m4v", "mov"):
        return {job.address: without_metadata(data)}
    if job.measure is None:
        return {job.address: data}
    if _suffix(job.file) == "svg":
        from journal.site.media.svg import clean_svg

        return {job.address: clean_svg(data)}
    from journal.site.media.raster import make_copies

    try:
        copies = make_copies(data, _suffix(job.file), job.measure, [width for _, width in job.sizes])
    except (OSError, ValueError, RuntimeError, KeyError) as failure:  # KeyError means that an encoder did not load.
        hint = "Close other programs to free memory, or save it again from an image editor, smaller if it is large."
        raise Stop(f"{job.file.path} could not be prepared for the site: {failure}", hint) from None
    return dict(zip(job.addresses, copies, strict=True))


def make_file(job: MediaJob, address: str) -> bytes:
    """Returns one of an attachment's files. To get several, `make_files` is quicker."""
    return make_files(job)[address]


def _suffix(file: Attachment) -> str:
    return file.path.rpartition(".")[2].lower()
