"""Makes the encrypted files.

Before encryption, one holds a line of JSON with `name`, `html` and `files`, and then the bytes of each of those files.
It is published as a script, because a page that is opened from disk may load nothing else.
"""

import json
from base64 import b64encode
from functools import cached_property, lru_cache
from typing import NamedTuple

from journal.hashing import fingerprint
from journal.private.linking import Contents
from journal.site import pages
from journal.site.addresses import PRIVATE_PAGE
from journal.site.content_types import content_type
from journal.site.media.images import MediaJob, make_files, measure
from journal.site.media.measures import WEBP_MAX_HEIGHT
from journal.site.views import Page
from journal.source.files import IMAGE_SUFFIXES, Attachment

# Every member's file is as large as the largest, so a picture wider than a screen goes in only as a smaller copy.
_SCREEN_WIDTH = 1280
_MAX_WIDTH = 2560


class CleanFile(NamedTuple):
    content_type: str
    data: bytes


class EncryptedFiles:
    """Makes every member's file. They are made together, since each depends on the size of the others."""

    def __init__(self, rendering: pages.RenderContext, contents: dict[str, Contents]) -> None:
        """Takes the contents of each file, by the key that is to open it."""
        self._rendering = rendering
        self._contents = contents
        self.key = fingerprint(rendering, contents)

    @cached_property
    def encrypted(self) -> dict[str, bytes]:
        from journal.private.cipher import encrypt_all

        return encrypt_all({key: _plain_text(self._rendering, each) for key, each in self._contents.items()})


def encrypted_file(files: EncryptedFiles, key: str) -> bytes:
    return b'journalPrivate("%b");\n' % b64encode(files.encrypted[key])


def letters_html(rendering: pages.RenderContext, contents: Contents) -> str:
    return pages.plain_page(rendering, Page("letters", PRIVATE_PAGE), {"letters": contents.letters}, {}).decode()


def clean_files(contents: Contents) -> dict[str, CleanFile]:
    """Returns the attachments that can be shown, by address. `journal check` reports the others."""
    cleaned = {address: _cleaned(file) for address, file in contents.attachments.items()}
    return {address: file for address, file in cleaned.items() if file}


def _plain_text(rendering: pages.RenderContext, contents: Contents) -> bytes:
    files = clean_files(contents)
    heading = {
        "name": contents.reader,
        "html": letters_html(rendering, contents),
        "files": [{"address": url, "type": file.content_type, "size": len(file.data)} for url, file in files.items()],
    }
    return b"".join([json.dumps(heading).encode(), b"\n", *(file.data for file in files.values())])


@lru_cache(maxsize=64)
def _cleaned(file: Attachment) -> CleanFile | None:
    """Prepares an attachment as a public one is prepared, but keeps the result only in memory."""
    job = MediaJob(file, file.path)
    if file.path.lower().endswith(IMAGE_SUFFIXES):
        measured = measure(file)
        if measured.failure:
            return None
        job = job._replace(measure=measured)
        if measured.resizable and measured.width > _SCREEN_WIDTH and measured.height < WEBP_MAX_HEIGHT:
            job = job._replace(sizes=(("smaller.webp", min(measured.width, _MAX_WIDTH)),))
    elif file.failure:
        return None
    address = job.addresses[-1]
    return CleanFile(content_type(address), make_files(job)[address])
