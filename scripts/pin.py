"""Pin what pyproject.toml asks for, for every platform. Needs uv, and takes --upgrade."""

import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

from bootstrap import ROOT
from windows import wheels

COMPILE = ["uv", "pip", "compile", "pyproject.toml", "--python-version=3.11"]
PLAIN = ["--quiet", "--no-header", "--no-annotate"]
HEADER = "# Written by scripts/pin.py from pyproject.toml.\n"


def pin(target: str, extras: list[str], already: list[str], first_line: str = "") -> list[str]:
    """Write the pins that are not `already` in an earlier file, and return all of them."""
    path = ROOT / target
    earlier = path.read_text().splitlines() if path.exists() else []
    # uv keeps the versions that it finds in its output file.
    path.write_text("".join(f"{line}\n" for line in already + earlier if "==" in line))
    command = [*COMPILE, "--universal", *PLAIN, *extras, "-o", target, *sys.argv[1:]]
    subprocess.run(command, cwd=ROOT, check=True)
    pins = path.read_text().splitlines()
    new = "".join(f"{line}\n" for line in pins if line not in already)
    path.write_text(HEADER + first_line + new)
    return pins


def pin_windows_wheels(pins: list[str]) -> None:
    """Each with its hash. The folder serves one classroom, which needs no PostgreSQL."""
    command = [*COMPILE, "--python-platform=x86_64-pc-windows-msvc", "--constraints=-", *PLAIN]
    chosen = subprocess.check_output(command, input="\n".join(pins), text=True, cwd=ROOT).split()
    wanted = [line for line in chosen if not line.startswith("psycopg")]
    lines = []
    with tempfile.TemporaryDirectory() as folder:
        download = [sys.executable, "-m", "pip", "download", "-q", "--dest", folder]
        subprocess.run([*download, *wheels.FOR_WINDOWS, *wanted], check=True)
        for wheel in Path(folder).iterdir():
            name, version, *_ = wheel.name.lower().split("-")
            digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
            lines.append(f"{name.replace('_', '-')}=={version} --hash=sha256:{digest}\n")
    wheels.PINS.write_text(HEADER + "".join(sorted(lines)))


if __name__ == "__main__":
    running = pin("requirements.txt", [], [], "-e .\n")
    testing = pin("tests/requirements.txt", ["--extra=test"], running)
    building = pin("scripts/windows/requirements.txt", ["--extra=portable"], running)
    pin(".ci/requirements.txt", ["--all-extras"], testing + building)
    pin_windows_wheels(running)
