"""Pin what pyproject.toml asks for, for every platform. Needs uv, and takes --upgrade."""

import subprocess
import sys

from bootstrap import ROOT

COMPILE = ["uv", "pip", "compile", "pyproject.toml", "--universal", "--python-version=3.11"]
PLAIN = ["--quiet", "--no-header", "--no-annotate"]
HEADER = "# Written by scripts/pin.py from pyproject.toml.\n"


def pin(target: str, extras: list[str], already: list[str], first_line: str = "") -> list[str]:
    """Write the pins that are not `already` in an earlier file, and return all of them."""
    path = ROOT / target
    earlier = path.read_text().splitlines() if path.exists() else []
    # uv keeps the versions that it finds in its output file.
    path.write_text("".join(f"{line}\n" for line in already + earlier if "==" in line))
    subprocess.run([*COMPILE, *PLAIN, *extras, "-o", target, *sys.argv[1:]], cwd=ROOT, check=True)
    pins = path.read_text().splitlines()
    new = "".join(f"{line}\n" for line in pins if line not in already)
    path.write_text(HEADER + first_line + new)
    return pins


if __name__ == "__main__":
    running = pin("requirements.txt", [], [], "-e .\n")
    testing = pin("tests/requirements.txt", ["--extra=test"], running)
    pin(".ci/requirements.txt", ["--all-extras"], testing)
