"""Copies a system's starter campaign."""

import json
import re
from pathlib import Path

import journal.systems
from journal.problems import Stop
from journal.systems import BUILT_IN
from journal.systems.loading import built_in_name
from journal.text import suggest, title_from


def write_starter(root: Path, system: str) -> str:
    """Returns the system's proper name."""
    if not (name := built_in_name(system)):
        raise Stop(f"there is no system called “{system}”", suggest(system, BUILT_IN))
    # A new content/ beside a GM's own notes would put those out of the build's sight.
    if root.exists() and (not root.is_dir() or any(root.glob("[!.]*"))):
        raise Stop(
            f"{root} is already there, and not empty", "Choose another name. Existing notes need only: journal serve"
        )
    starter = Path(journal.systems.__file__).parent / name.replace("-", "_") / "starter"
    for file in sorted(starter.rglob("*.*")):
        text = file.read_text("utf-8")
        if file.name == "campaign.yaml":
            title = json.dumps(title_from(root.resolve().name), ensure_ascii=False)
            text = re.sub(r"(?m)^title: .*", lambda _: f"title: {title}", text)  # noqa: B023
        copy = root / "content" / file.relative_to(starter)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, "utf-8", errors="replace")
    if not (ignore := root / ".gitignore").exists():
        ignore.write_text("/site/\n", "utf-8")
    return name
