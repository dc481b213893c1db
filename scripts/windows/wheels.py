"""Peacetable and its libraries, as Windows needs them. Any system can install them so."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import bootstrap

PINS = Path(__file__).with_name("wheels.txt")
# pip would judge dependencies by this computer, so the pins name them all.
FOR_WINDOWS = ["--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:", "--no-deps"]
# Windows unpacks a zip slowly, file by file, and these are thousands.
_UNUSED = [
    "bin",
    "django/contrib/admin/locale",
    "django/contrib/admin/static",
    "django/contrib/admindocs",
    "django/contrib/flatpages",
    "django/contrib/gis",
    "django/contrib/humanize",
    "django/contrib/postgres",
    "django/contrib/redirects",
    "django/contrib/sites/locale",
    "django/**/*.po",
    "lxml/includes",
    "twisted/**/test",
    "zope/**/tests",
    "*.dist-info/direct_url.json",
]


def install(folder: Path) -> None:
    options = [*FOR_WINDOWS, "--no-compile", "--target", str(folder)]
    bootstrap.pip_install(*options, "--require-hashes", "-r", str(PINS))
    with tempfile.TemporaryDirectory() as built:
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", built]
        subprocess.run(build, cwd=bootstrap.ROOT, check=True)
        bootstrap.pip_install(*options, *map(str, Path(built).iterdir()))
    for unused in [path for pattern in _UNUSED for path in folder.glob(pattern)]:
        if unused.is_dir():
            shutil.rmtree(unused)
        else:
            unused.unlink(missing_ok=True)


def licences(folder: Path) -> Iterator[tuple[str, dict[str, bytes]]]:
    """Each library's name and version, with the files that hold its terms."""
    for info in sorted(folder.glob("*.dist-info")):
        if not info.name.startswith("peacetable-"):
            terms = info.glob("licenses/**/*"), info.glob("LICEN[CS]E*"), info.glob("COPYING*")
            files = [path for found in terms for path in found if path.is_file()]
            names = [path.relative_to(info).as_posix().removeprefix("licenses/") for path in files]
            yield info.stem, dict(zip(names, map(Path.read_bytes, files), strict=True))
