"""Sets up the checkout's own virtual environment, with nothing but the standard library."""

# An old Python must get as far as being told that it is too old.
from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        # Standard output is kept for the command that was asked for.
        return subprocess.call(command, cwd=ROOT, stdout=output or sys.stderr, stderr=output) == 0
    except OSError:
        return False


def make_environment() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Peacetable needs Python 3.11 or newer, which python.org offers free.")
    if not os.access(ROOT, os.W_OK):
        sys.exit(f"Peacetable cannot write to {ROOT}, so move that folder to one of your own.")
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")


def install(*requirements: str) -> None:
    """Needs the internet only when these files of requirements, or pyproject.toml, have changed."""
    # Upgrading Python leaves an environment that no longer runs.
    if not succeeds(PYTHON, "-c", "import pip", quiet=True):
        make_environment()
    for name in requirements:
        stamp = VENV / f"installed-{hashlib.sha256(name.encode()).hexdigest()[:8]}"
        # The games are found through entry points, which only an installation registers.
        wanted = (ROOT / name).read_bytes() + (ROOT / "pyproject.toml").read_bytes()
        if stamp.exists() and stamp.read_bytes() == wanted:
            continue
        print(f"Installing {name}. This happens once, and may take minutes.", file=sys.stderr)
        if not succeeds(
            PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", name
        ):
            sys.exit("The installation failed. Check the internet connection and try again.")
        stamp.write_bytes(wanted)


def run(*arguments: str) -> NoReturn:
    """Hand over to the environment's Python."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. The child gets Ctrl+C too, and is left to finish.
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(child.wait())
