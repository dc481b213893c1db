"""Python for Windows, from conda-forge's packages. Fetching them needs no conda."""

import hashlib
import io
import sys
import tarfile
import urllib.request
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

import bootstrap
import zstandard

_CHANNEL = "https://conda.anaconda.org/conda-forge/win-64/"
_PINS = Path(__file__).with_name("runtime.txt")
_DOWNLOADS = bootstrap.VENV / "downloads"
_KEPT = ["python.exe", "*.dll", "DLLs/*.pyd", "Lib/*"]
_UNUSED = [
    "*/__pycache__/*",
    "DLLs/_t*",
    *(f"Lib/{name}/*" for name in ("ensurepip", "idlelib", "lib2to3", "test", "tkinter", "venv")),
    "Lib/turtle*",
]
# With this file Python ignores the registry, the environment and every other Python.
_SEARCH_PATH = ".\nDLLs\nLib\nLib\\site-packages\n"


def install(folder: Path) -> None:
    for package in _packages():
        for name, content in _files(package, "pkg"):
            if _matches(name, _KEPT) and not _matches(name, _UNUSED):
                # Windows looks for a library beside the program.
                path = folder / (PurePosixPath(name).name if name.endswith(".dll") else name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
    (folder / "python311._pth").write_text(_SEARCH_PATH)


def licences() -> Iterator[tuple[str, dict[str, bytes]]]:
    """Each package's name and version, with the files that hold its terms."""
    for package in _packages():
        terms = {
            name.removeprefix("info/licenses/"): content
            for part in ("info", "pkg")
            for name, content in _files(package, part)
            if name.startswith("info/licenses/")
        }
        if package.name.startswith("libsqlite-"):
            terms["NOTICE.txt"] = b"SQLite is in the public domain: sqlite.org/copyright.html\r\n"
        yield package.stem.rpartition("-")[0], terms


def _matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def _packages() -> Iterator[Path]:
    _DOWNLOADS.mkdir(exist_ok=True)
    for line in _PINS.read_text().splitlines():
        if not line.startswith("#"):
            digest, name = line.split()
            path = _DOWNLOADS / name
            if not _has_digest(path, digest):
                _download(path)
            if not _has_digest(path, digest):
                sys.exit(f"The download of {name} does not have the hash in {_PINS}.")
            yield path


def _has_digest(path: Path, digest: str) -> bool:
    return path.exists() and hashlib.sha256(path.read_bytes()).hexdigest() == digest


def _download(path: Path) -> None:
    try:
        with urllib.request.urlopen(_CHANNEL + path.name, timeout=180) as response:
            path.write_bytes(response.read())
    except OSError as error:
        sys.exit(f"{_CHANNEL}{path.name} could not be downloaded ({error}).")


def _files(package: Path, part: str) -> Iterator[tuple[str, bytes]]:
    """A package is a zip of two archives: `pkg` holds the files, and `info` describes them."""
    with zipfile.ZipFile(package) as outer:
        packed = io.BytesIO(outer.read(f"{part}-{package.stem}.tar.zst"))
    with tarfile.open(fileobj=zstandard.open(packed), mode="r|") as archive:
        for member in archive:
            if member.isfile() and (file := archive.extractfile(member)):
                yield member.name, file.read()
