"""Says whom a build is for."""

from enum import StrEnum


class Audience(StrEnum):
    """Names the readers of a build. Each gets its own reading and replay, so nothing is filtered afterwards."""

    PLAYERS = "players"
    GM = "gm"

    def __init__(self, name: str) -> None:
        self.sees_secrets = name == "gm"  # Then secrets are kept and marked, instead of being cut.
