"""Sets up the checkout's own virtual environment, with nothing but the standard library."""

# An old Python must get as far as being told that it is too old.
from __future__ import annotations

import hashlib
import os
import platform
import re
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)
NEWEST_PYTHON = (3, 15)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

#: What pip says, and what it means. The first counts: without a network, no package is found.
CAUSES = {
    r"No space left|Errno 28|WinError 112": "The disk is full. Make room and try again.",
    r"CERTIFICATE_VERIFY_FAILED": (
        "The download's certificate is not trusted. Check this computer's date, "
        "or try a network that does not inspect connections, as many schools' do."
    ),
    r"ConnectionError|ProxyError|Timeout|timed out|[Cc]onnection (broken|reset|refused)": (
        "The packages could not be reached. Check the internet connection and try again."
    ),
    r"Permission denied|Access is denied|WinError (5|32)\b": (
        "A file could not be written. Stop Peacetable if it is running, "
        "or move its folder to one of your own."
    ),
    r"Long Path": "The folder's path is too long for Windows. Move it to a shorter one.",
    r"No matching distribution found for (\S+)": (
        "No ready-made {0} was found for this Python and this computer ({computer}). "
        "Peacetable needs a 64-bit Python on Windows 10, macOS 12, or a Linux of 2019 or later."
    ),
}


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        # Standard output is kept for the command that was asked for.
        return subprocess.call(command, cwd=ROOT, stdout=output or sys.stderr, stderr=output) == 0
    except OSError:
        return False


def misfit(version: tuple[int, int]) -> str | None:
    """Why this version of Python will not do, if it will not."""
    if OLDEST_PYTHON <= version <= NEWEST_PYTHON:
        return None
    this, oldest, newest = (f"{a}.{b}" for a, b in (version, OLDEST_PYTHON, NEWEST_PYTHON))
    return (
        f"Python {this} is too {'old' if version < OLDEST_PYTHON else 'new'} for Peacetable, "
        f"which needs {oldest} to {newest}. Get Python {newest} free from "
        "https://www.python.org/downloads/ and start again with that."
    )


def make_environment() -> None:
    problem = misfit(sys.version_info[:2])
    if problem:
        sys.exit(problem)
    if not os.access(ROOT, os.W_OK):
        sys.exit(f"Peacetable cannot write to {ROOT}, so move that folder to one of your own.")
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")


def cause_of(complaint: str) -> str:
    for pattern, cause in CAUSES.items():
        found = re.search(pattern, complaint)
        if found:
            return cause.format(*found.groups(), computer=platform.platform())
    return "The lines above say why."


def pip_install(*arguments: str) -> None:
    command = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", *arguments]
    pip = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if pip.returncode:
        complaint = pip.stdout + pip.stderr
        sys.exit(f"{complaint}\nThe installation failed. {cause_of(complaint)}")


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
        # Nothing is compiled. The tests' readability has no wheel, but is plain Python.
        pip_install("--only-binary=:all:", "--no-binary=readability", "-r", name)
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
