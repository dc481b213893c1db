"""The first release, taken from Git's history, as a baseline."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.server import ROOT, PlainServer

RELEASE = "14a0dbd"
NO_LONGER_NEEDED = "charset-normalizer"


@contextmanager
def released() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        packed = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-xC", folder], input=packed, check=True)
        install = ["install", "-q", "--disable-pip-version-check", "--target", folder]
        subprocess.run([sys.executable, "-m", "pip", *install, NO_LONGER_NEEDED], check=True)
        yield Path(folder)


class Released(PlainServer):
    def __init__(self, folder: Path, **environment: str) -> None:
        super().__init__(PYTHONPATH=str(folder), **environment)
        self.script = (folder / "manage.py",)
