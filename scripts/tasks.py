"""Defines the tasks of run.py, and makes the virtual environment that they run in."""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# Each task lists what it installs, and the modules that it then runs.
TASKS = {
    "example": (".", [["journal", "build", "."]]),
    "test": (".[dev]", [["pytest", "-n", "auto"]]),
    "lint": (".[dev]", [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"]]),
}


def succeeds(code: str) -> bool:
    """Returns whether the environment's Python can run this code, without the help of PYTHONPATH."""
    try:
        return subprocess.run([PYTHON, "-I", "-c", code], capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def environment_is_usable() -> bool:
    """Returns False if it is missing, half made, or belongs to a Python that is too old or has been removed."""
    return succeeds("import sys, pip; sys.exit(sys.version_info < (3, 11) or sys.prefix == sys.base_prefix)")


def make_environment() -> None:
    """Makes the environment from nothing, since `venv.create` would keep the links to an old Python."""
    print(f"Making {ENVIRONMENT} ...", flush=True)
    if ENVIRONMENT.is_symlink() or ENVIRONMENT.is_file():
        ENVIRONMENT.unlink()
    elif ENVIRONMENT.exists():
        shutil.rmtree(ENVIRONMENT)
    try:
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError:
        sys.exit("This Python cannot set up pip. On Debian or Ubuntu, install python3-venv, and run this again.")


def install(requirement: str) -> None:
    """Installs the checkout, unless that was done in this very place for the same pyproject.toml."""
    if not environment_is_usable():
        make_environment()
    receipt = ENVIRONMENT / f"installed{requirement}"
    wanted = os.fsencode(CHECKOUT) + b"\n" + (CHECKOUT / "pyproject.toml").read_bytes()
    if not receipt.exists() or receipt.read_bytes() != wanted:
        print(f"Installing into {ENVIRONMENT} ...", flush=True)
        run(["pip", "install", "--quiet", "--disable-pip-version-check", "--editable", requirement])
        receipt.write_bytes(wanted)


def run(command: list[str]) -> None:
    """Runs a module in the environment, and exits if it fails."""
    status = subprocess.run([PYTHON, "-m", *command], cwd=CHECKOUT, check=False).returncode
    if status:
        sys.exit(status)


def main() -> None:
    parser = argparse.ArgumentParser(description="Runs a task of this checkout in its own virtual environment.")
    parser.add_argument("task", choices=TASKS)
    options, extra = parser.parse_known_args()
    requirement, commands = TASKS[options.task]
    install(requirement)
    for command in commands:
        run(command + extra)


if __name__ == "__main__":
    main()
