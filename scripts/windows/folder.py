"""Puts the folder for Windows together, and zips it."""

import shutil
import sys
import tempfile
import tomllib
from pathlib import Path

import bootstrap

from windows import runtime, wheels

_TOP = Path(__file__).with_name("top")
_MAX_BYTES = 80_000_000


def build(destination: Path) -> Path:
    project = tomllib.loads((bootstrap.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    with tempfile.TemporaryDirectory() as scratch:
        _fill(Path(scratch))
        name = destination / f"Peacetable-{project['version']}-Windows"
        # Windows makes a folder of the zip's name, so the launcher is at the top.
        archive = Path(shutil.make_archive(str(name), "zip", scratch))
    if (size := archive.stat().st_size) > _MAX_BYTES:
        sys.exit(f"{archive} has {size:,} bytes, and may have {_MAX_BYTES:,}.")
    return archive


def _fill(folder: Path) -> None:
    libraries = folder / "program" / "Lib" / "site-packages"
    wheels.install(libraries)
    runtime.install(folder / "program")
    for source in _TOP.rglob("*.*"):
        text = source.read_text("utf-8").replace("\n", "\r\n")
        _write(folder / source.relative_to(_TOP), text.encode())
    for package, terms in [*runtime.licences(), *wheels.licences(libraries)]:
        if not terms:
            sys.exit(f"{package} comes without its licence, and so cannot be passed on.")
        for name, content in terms.items():
            _write(folder / "licences" / package / name, content)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


if __name__ == "__main__":
    print(build(Path(sys.argv[1])))
