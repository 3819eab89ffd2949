"""Tells what kind of file a path names, and which files and folders are never read."""

import codecs
import re
from collections.abc import Collection

from journal.lazy_regex import LazyRegex
from journal.source.copies import originals_of_name
from journal.source.files import is_note, name_of
from journal.text import one_typo_apart

MANIFEST = ".journal-files"
SETTINGS_FILE = "campaign.yaml"
KEY_FILE = "players.key"

# Someone may write a log in these formats, which no build reads.
PLAIN_TEXT_SUFFIXES = (".txt", ".text", ".mdx", ".mkd", ".mdown", ".mdwn", ".qmd", ".rmd", ".org", ".rst", ".adoc")
DOCUMENT_SUFFIXES = (".rtf", ".doc", ".docx", ".odt", ".pages", ".gdoc", ".one")

_SKIPPED_NAMES = ("node_modules", "__pycache__", "_site", "_includes", "_layouts")
# iCloud hides a placeholder behind a dot. Nextcloud, ownCloud, odrive and Resilio only add an ending.
_PLACEHOLDER = LazyRegex(
    r"\.(?P<hidden>.+)\.icloud|(?P<visible>[^.].*)\.(?:nextcloud|owncloud|cloud|rsls)", needs=("cloud", "rsls")
)
# Editors and macOS keep files of their own that start with ._ or .# instead.
_HIDDEN_LOG = LazyRegex(r"\.(?![._#~])\D*\d.*\.md", re.IGNORECASE)
# A setting runs on over the lines that start with a space or a dash.
_SECRECY_SETTING = re.compile(
    rb"^(?:secret|secret.words|notes|public) *:.*(?:\n[ \t-].*)*", re.IGNORECASE | re.MULTILINE
)


def is_skipped_name(name: str) -> bool:
    """Tells whether a file or folder of this name is hidden, an office program's lock, or another tool's own."""
    return name.startswith((".", "~$")) or name in _SKIPPED_NAMES


def may_be_hidden_log(name: str) -> bool:
    """Tells whether a file is a numbered note whose name starts with a dot, such as `.2.md`."""
    return name.startswith(".") and bool(_HIDDEN_LOG.fullmatch(name))


def is_skipped_folder(path: str, names_inside: Collection[str]) -> bool:
    """Tells whether a folder is a built site, a Python environment or Jekyll's gems."""
    return path == "vendor/bundle/" or MANIFEST in names_inside or "pyvenv.cfg" in names_inside


def name_behind_placeholder(name: str) -> str:
    """Returns the name of the file that a cloud service's placeholder stands for, or nothing if this is none."""
    match = _PLACEHOLDER.fullmatch(name)
    if not match:
        return ""
    return match["hidden"] or match["visible"]


def is_read_as_text(path: str) -> bool:
    """Tells whether a file is a note, a system's rules or the settings."""
    return is_note(path) or path.lower().endswith(".py") or is_settings(path)


def is_settings(path: str) -> bool:
    """Tells whether a file is the settings, even misplaced or misnamed, since its secrets must not go unnoticed."""
    name, _, ending = name_of(path).lower().removesuffix(".txt").partition(".")
    if ending not in ("yaml", "yml") or name == "campaigns":
        return False
    return name == "campaign" or one_typo_apart(name, "campaign")


def is_copy_of_settings(path: str) -> bool:
    """Tells whether a file is a copy or a backup of the settings, such as `campaign 2.yaml` or `campaign.yaml~`."""
    name = name_of(path).lower()
    if "campaign" not in name or is_settings(name):
        return False
    if re.fullmatch(r"#?campaign\.ya?ml[.~#_ -].*", name):
        return True
    return any(is_settings(original.path) for original in originals_of_name(name))


def secrecy_settings_in(settings: bytes) -> tuple[bytes, ...]:
    """Returns each setting that keeps something from players, as it is typed but without its spacing."""
    found = _SECRECY_SETTING.findall(settings.removeprefix(codecs.BOM_UTF8))
    return tuple(b"".join(setting.split()) for setting in found)


def is_stray(path: str) -> bool:
    """Tells whether a file that is not read could be meant as a note or as the settings."""
    if "." not in name_of(path):
        return True
    return path.lower().endswith((*PLAIN_TEXT_SUFFIXES, *DOCUMENT_SUFFIXES)) or is_copy_of_settings(path)


def is_theme_file(path: str) -> bool:
    """Tells whether a path under `themes/` is a part of a theme."""
    if name_of(path) == KEY_FILE:
        return False
    return bool(re.fullmatch(r"[^/]+/(?:(?:templates|static)/.+|words(?:\.[a-z]+)?\.yaml|theme\.yaml)", path))
