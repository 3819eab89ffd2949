"""Runs a task of this checkout in its own virtual environment, which it makes and fills when needed."""

import argparse
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# What each task installs, and the modules that it then runs.
TASKS = {
    "example": (".", [["journal", "build", "."]]),
    "test": (".[dev]", [["pytest", "-n", "auto"]]),
    "lint": (".[dev]", [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"]]),
}


def install(requirement: str) -> None:
    receipt = ENVIRONMENT / f"installed{requirement}"
    project = (CHECKOUT / "pyproject.toml").read_bytes()
    if not receipt.exists() or receipt.read_bytes() != project:
        print(f"Installing into {ENVIRONMENT} ...", flush=True)
        venv.create(ENVIRONMENT, with_pip=True, symlinks=sys.platform != "win32")
        run(["pip", "install", "--quiet", "--disable-pip-version-check", "--editable", requirement])
        receipt.write_bytes(project)


def run(command: list[str]) -> None:
    if status := subprocess.run([PYTHON, "-m", *command], cwd=CHECKOUT, check=False).returncode:
        sys.exit(status)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=TASKS)
    options, extra = parser.parse_known_args()
    requirement, commands = TASKS[options.task]
    install(requirement)
    for command in commands:
        run(command + extra)


if __name__ == "__main__":
    main()
