"""Plans the addresses and files of the attachments that public text uses."""

from typing import NamedTuple

from journal.cache.memo import PageJob
from journal.problems import TOP, Problem, warning
from journal.site.addresses import Addresses
from journal.site.media.images import MediaJob, make_file
from journal.site.media.measures import WEBP_MAX_HEIGHT, Measure
from journal.site.views import Picture
from journal.source.files import IMAGE_SUFFIXES, Attachment

_SMALL_WIDTH, _LARGE_WIDTH = 480, 1280


class Gallery(NamedTuple):
    pictures: dict[str, Picture]
    others: dict[str, str]  # Each sound and PDF has its address here.
    jobs: dict[str, PageJob]  # The inputs of each are its `MediaJob` and its address.
    problems: list[Problem]


def images_among(attachments: dict[str, Attachment]) -> list[Attachment]:
    """Returns the attachments that `plan_images` needs a measure of."""
    return [file for path, file in sorted(attachments.items()) if path.lower().endswith(IMAGE_SUFFIXES)]


def plan_images(attachments: dict[str, Attachment], measures: dict[str, Measure], addresses: Addresses) -> Gallery:
    """Gives each attachment its addresses, or a warning if it has to be left out."""
    gallery = Gallery({}, {}, {}, [])
    for path, address in sorted(addresses.claim_for(sorted(attachments)).items()):
        if path in measures:
            _add_picture(gallery, attachments[path], address, measures[path])
        else:
            _add_other(gallery, attachments[path], address)
    return gallery


def _add_picture(gallery: Gallery, file: Attachment, address: str, measured: Measure) -> None:
    if measured.failure:
        hint = "Save it again from an image editor, smaller if it is very large."
        gallery.problems.append(warning(file.path, TOP, f"this image is left out: {measured.failure}", hint))
        return
    sizes = tuple((f"{address}_{width}.webp", width) for width in _smaller_widths(measured))
    gallery.pictures[file.path] = Picture(address, measured.width, measured.height, sizes)
    _add_jobs(gallery, MediaJob(file, address, measured, sizes))


def _add_other(gallery: Gallery, file: Attachment, address: str) -> None:
    if file.failure:
        message = f"this file is left out: {file.failure}"
        gallery.problems.append(warning(file.path, TOP, message, "Check that it opens."))
        return
    gallery.others[file.path] = address
    _add_jobs(gallery, MediaJob(file, address))


def _add_jobs(gallery: Gallery, job: MediaJob) -> None:
    for address in job.addresses:
        gallery.jobs[address] = PageJob(make_file, (job, address))


def _smaller_widths(measured: Measure) -> list[int]:
    """Returns the widths of the copies that pages show in place of the whole picture."""
    is_too_tall = measured.height * _LARGE_WIDTH >= WEBP_MAX_HEIGHT * measured.width
    if not measured.resizable or is_too_tall or measured.width <= _SMALL_WIDTH:
        return []
    return [_SMALL_WIDTH, min(_LARGE_WIDTH, measured.width)]
