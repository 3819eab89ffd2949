"""Turns git's complaints into plain words."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from journal.problems import Stop
from journal.publish.git import GitFailed
from journal.publish.target import Target
from journal.text import without_logins

_LINES_QUOTED = 8
# Each cause has what git says, our message with a place for the address, and the hint.
_CAUSES = (
    (
        r"stale info|cannot lock ref|incorrect old value|couldn't find remote ref",
        "someone else changed the site at {} just now",
        "Theirs was left in place. To replace it with yours, publish again.",
    ),
    (
        r"remote rejected",
        "{} rejected the site",
        "Each publish replaces the branch, so no rule of the repository may forbid force pushes to it.\n"
        "On GitHub, look under Settings, at Rules and at Branches. No file may be over 100 MB.",
    ),
    (
        r"host key verification failed",
        "ssh does not trust the computer at {}",
        "Use the repository's https:// address, which needs no ssh keys.",
    ),
    (
        r"authentication failed|permission denied \(|permission to .* denied|could not read (username|password)"
        r"|error: 40[13]|access denied|access not granted",
        "{} refused your login",
        "GitHub does not take your account's password here. Install GitHub CLI from https://cli.github.com,\n"
        "run `gh auth login` as the repository's owner, and publish to the repository's https:// address.",
    ),
    (
        r"repository .*not found|does not appear to be a git repository|not a git repository",
        "there is no repository at {}, or your login may not see it",
        "Check the address letter by letter. To make the repository, go to https://github.com/new",
    ),
    (
        r"could not resolve|failed to connect|couldn't connect|connection (refused|reset|closed)|timed out|unreachable",
        "{} cannot be reached",
        "Check the address and your internet connection, and try again.",
    ),
)


def _cause(failure: GitFailed, target: Target | None) -> tuple[str, str]:
    """Returns our message and hint for what git said."""
    if target:
        for pattern, message, hint in _CAUSES:
            if re.search(pattern, failure.said, re.IGNORECASE):
                return message.format(target), hint
    return "git could not finish", "Fix what it says below, and try again."


@contextmanager
def in_plain_words(target: Target | None = None) -> Iterator[None]:
    """Turns a failure of git into a `Stop` that names the likely cause, and quotes git without any password."""
    try:
        yield
    except GitFailed as failure:
        message, hint = _cause(failure, target)
        said = [f"git: {line.strip()}" for line in without_logins(failure.said).splitlines() if line.strip()]
        raise Stop(message, "\n".join([hint, "Your notes are safe.", *said[:_LINES_QUOTED]])) from None
