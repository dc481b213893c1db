"""The folder for Windows under Wine, as a server that the tests' devices can use."""

import os
import re
import shutil
import signal
import sqlite3
import subprocess
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from tests.server import PlainServer
from tests.services import program, wait_until

# Wheels built with Rust need one function of a library that Wine 8 lacks.
MISSING_LIBRARY = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    """A Windows 10 of its own in `folder`, with no Python, whose browser only notes addresses."""

    def __init__(self, folder):
        self.wine, self.prefix, self.visits = (
            program("wine", "wine"),
            folder / "wine",
            folder / "visits",
        )
        self.visits.touch()
        (browser := folder / "xdg-open").write_text(f'#!/bin/sh\necho "$1" >>"{self.visits}"\n')
        browser.chmod(0o755)
        self.environment = {
            "PATH": f"{folder}:{os.environ['PATH']}",
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=",
            "PEACETABLE_HOST": "127.0.0.1",
        }

    def __enter__(self):
        self.run("winecfg", "-v", "win10").check_returncode()
        (definition := self.prefix / "missing.def").write_text(MISSING_LIBRARY)
        library = self.prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        link = [program("ld", "binutils"), "-m", "i386pep", "--shared", "-e", "0"]
        subprocess.run([*link, "-o", library, definition], check=True)
        return self

    def __exit__(self, *exception):
        # This ends the programs of this prefix alone.
        subprocess.run(["wineserver", "-k"], env=self.environment)

    def start(self, *command, log):
        """Python under Wine needs a pipe for its output, so `cat` carries that to the log."""
        process = subprocess.Popen(
            [self.wine, *command],
            env=self.environment,
            cwd=self.prefix.parent,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        with process.stdout, log.open("ab") as file:
            subprocess.Popen(["cat"], stdin=process.stdout, stdout=file)
        return process

    def run(self, *command):
        with tempfile.NamedTemporaryFile() as file:
            log = Path(file.name)
            status = self.start("cmd", "/c", "call", *command, log=log).wait(240)
            return subprocess.CompletedProcess(command, status, log.read_text("utf-8", "replace"))

    def run_in_console(self, *command):
        """Wine makes a console of a terminal."""
        ours, theirs = os.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        with os.fdopen(ours), os.fdopen(theirs):
            subprocess.run(
                [self.wine, *command],
                env=self.environment,
                start_new_session=True,
                timeout=240,
                check=True,
                **streams,
            )

    def visited(self, count):
        """The addresses that the browser was sent to, once there are so many."""
        wait_until(lambda: len(self.visits.read_text().split()) >= count, "the browser", 240)
        return self.visits.read_text().split()

    def pythons(self):
        """The id and command line of each Python that runs here."""
        found = {}
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                command = (process / "cmdline").read_bytes().decode(errors="replace")
                ours = f"WINEPREFIX={self.prefix}\0".encode() in (process / "environ").read_bytes()
                if ours and command.split("\0")[0].endswith("python.exe"):
                    found[int(process.name)] = command
        return found


class Folder(PlainServer):
    def __init__(self, windows, unzipped):
        super().__init__()
        self.windows, self.unzipped = windows, unzipped
        self.data = None

    def run(self, *arguments, file="Peacetable.bat"):
        return self.windows.run(windows_path(self.unzipped / file), *arguments)

    def start(self):
        """A double click. The browser says where it has come up."""
        visits = len(self.windows.visited(0))
        launcher = windows_path(self.unzipped / "Peacetable.bat")
        self.process = self.windows.start("cmd", "/c", "call", launcher, log=self.log)
        wait_until(
            lambda: self.process.poll() is not None or self.windows.visited(0)[visits:], "it", 240
        )
        assert self.process.poll() is None, self.log.read_text()
        self.url = re.match(r"http://[^/]+", self.windows.visited(0)[-1])[0]

    def kill(self):
        """The server alone, as the Task Manager would."""
        [server] = [pid for pid, line in self.windows.pythons().items() if "facilitation" in line]
        os.kill(server, signal.SIGKILL)
        self.process.wait(60)

    def stop(self):
        """The end of its `Windows` does that."""

    def query(self, sql):
        """Reads a copy, since SQLite here and under Wine may not heed each other's locks."""
        with tempfile.TemporaryDirectory() as copy:
            for name in ("peacetable.sqlite3-wal", "peacetable.sqlite3"):
                with suppress(FileNotFoundError):
                    shutil.copy(self.data / name, copy)
            with closing(sqlite3.connect(Path(copy, name))) as database:
                return database.execute(sql).fetchall()
