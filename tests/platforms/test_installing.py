"""From a bare computer to a start: finding a Python, and saying why an installation failed."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from scripts import bootstrap
from tests.server import ROOT

needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="These launchers are not for Windows.")

NOT_FOUND = "ERROR: No matching distribution found for lxml==6.2.1"
RETRYING = "WARNING: Retrying (Retry(total=0)) after connection broken by "


@pytest.mark.parametrize(
    ("complaint", "cause"),
    [
        (NOT_FOUND, "No ready-made lxml==6.2.1 was found"),
        (f"{RETRYING}'NewConnectionError(...)'\n{NOT_FOUND}", "The packages could not be reached"),
        (
            f"{RETRYING}'[SSL: CERTIFICATE_VERIFY_FAILED]'\n{NOT_FOUND}",
            "The download's cert",
        ),
        ("OSError: [Errno 28] No space left on device", "The disk is full"),
        ("OSError: [WinError 5] Zugriff verweigert", "A file could not be written"),
        ("Something else", "The lines above say why"),
    ],
)
def test_a_failed_installation_gets_its_cause(complaint, cause):
    assert bootstrap.cause_of(complaint).startswith(cause)


def test_a_python_that_does_not_fit_is_told_which_does():
    assert [bootstrap.misfit((3, minor)) for minor in (11, 15)] == [None, None]
    assert bootstrap.misfit((3, 9)).startswith("Python 3.9 is too old")
    assert re.match("Python 3.16 is too new.*Get Python 3.15 ", bootstrap.misfit((3, 16)))


def test_the_folder_for_windows_has_the_versions_of_the_checkout():
    def pins(name):
        return set(re.findall(r"^\S+==\S+", (ROOT / name).read_text(), re.MULTILINE))

    assert set() < pins("scripts/windows/wheels.txt") < pins("requirements.txt")


class Computer:
    """A checkout whose start only reports, on a computer with the programs that a test gives it."""

    def __init__(self, folder):
        self.checkout, self.programs = folder / "Frau Müller's (1)", folder / "bin"
        (self.checkout / "scripts").mkdir(parents=True)
        self.programs.mkdir()
        for name in ("Peacetable.command", "Peacetable.sh", "scripts/bootstrap.py"):
            shutil.copy(ROOT / name, self.checkout / name)
        (self.checkout / "scripts/start.py").write_text(
            "import os, sys\n"
            "names = 'AS', 'PEACETABLE_LAUNCHER', 'PEACETABLE_DATA_DIR'\n"
            "print(*map(os.getenv, names), sys.argv[1:])"
        )
        (self.programs / "dirname").symlink_to(shutil.which("dirname"))
        self.install("uname", "echo Linux")

    def install(self, name, script):
        (self.programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.programs / name).chmod(0o755)

    def install_python(self, name, version):
        pretend = f"import sys; sys.version_info = {version}; "
        self.install(
            name,
            f'[ "$1" != -c ] || exec "{sys.executable}" -c "{pretend}$2" "$3"\n'
            f'AS={name} exec "{sys.executable}" "$@"',
        )

    def click(self, name, *arguments, **environment):
        return subprocess.run(
            [self.checkout / name, *arguments],
            env={"PATH": str(self.programs), "PYTHONUTF8": "1", **environment},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )


@needs_a_shell
def test_a_launcher_finds_the_python_that_fits_or_says_what_to_get(tmp_path):
    computer = Computer(tmp_path)
    computer.install_python("python3", (3, 16))
    computer.install_python("python", (3, 9))
    refusal = computer.click("Peacetable.sh")
    assert refusal.returncode == 1
    assert "needs Python 3.11 to 3.15" in refusal.stdout
    assert "sudo apt install python3 python3-venv" in refusal.stdout

    computer.install_python("python3.12", (3, 12))
    started = computer.click("Peacetable.command", "restore", "a b")
    assert started.stdout == "python3.12 ./Peacetable.command None ['restore', 'a b']\n"


@needs_a_shell
def test_a_file_manager_gets_a_window_and_a_data_folder_is_used(tmp_path):
    computer = Computer(tmp_path)
    computer.install_python("python3", (3, 11))
    computer.install("konsole", 'echo "window $1"; shift; exec "$@"')
    (data := computer.checkout / "data").mkdir()
    started = computer.click("Peacetable.sh", DISPLAY=":none")
    assert started.stdout == f"window -e\npython3 ./Peacetable.sh {data} []\n"
