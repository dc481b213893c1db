"""The real server in a process of its own, on loopback."""

import atexit
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

import httpx
import psycopg
import pytest

from tests import hasty
from tests.services import Service

ROOT = Path(__file__).resolve().parent.parent
PASSWORD = "a long password"


class PlainServer(Service):
    """`environment` adds to its settings. Workers of one site share a `data` folder."""

    script = (ROOT / "manage.py",)

    def __init__(self, *arguments, data=None, **environment):
        super().__init__()
        self.arguments = arguments
        self.data = data or self.folder / "data"
        self.environment = {**os.environ, **environment}
        self.url = f"http://127.0.0.1:{self.port}"

    def manage(self, *arguments):
        return [sys.executable, *self.script, *arguments, "--data-dir", self.data]

    def run(self, *arguments):
        """A management command on this server's data."""
        command = self.manage(*arguments)
        return subprocess.run(command, env=self.environment, capture_output=True, encoding="utf-8")

    def starting(self):
        listen = ["--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        return ["start", *listen, *self.arguments]

    def command(self):
        return self.manage(*self.starting())

    def answers(self):
        try:
            # Loading the certificates for each try would take more time than the server's start.
            return httpx.get(
                f"{self.url}/healthz", trust_env=False, verify=False, timeout=60
            ).is_success
        except httpx.TransportError:
            return False

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def welcome_path(self):
        return re.findall(r"/welcome/\S+", self.log.read_text())[-1]

    def query(self, sql):
        """Reads the server's database directly."""
        url = self.environment.get("DATABASE_URL")
        file = self.data / "peacetable.sqlite3"
        with closing(
            psycopg.connect(url) if url else sqlite3.connect(file, timeout=30)
        ) as database:
            return database.execute(sql).fetchall()


@cache
def _scratch(name):
    """A folder that the servers of this run of the tests share."""
    folder = Path(tempfile.mkdtemp(prefix=f"peacetable-{name}-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@cache
def _migrated():
    maker = Server(data=_scratch("migrated"))
    assert maker.run("migrate").returncode == 0
    shutil.rmtree(maker.folder)
    return maker.data


class Server(PlainServer):
    """Quick to start: a new one gets a copy of an empty database, and runs as `hasty.py` says."""

    def fork(self, arguments, *outputs):
        arguments = [*arguments, "--data-dir", self.data]
        templates = _scratch("templates")
        return hasty.Process(arguments, self.environment, self.folder, outputs, templates)

    def run(self, *arguments):
        with tempfile.TemporaryDirectory() as folder:
            outputs = Path(folder, "stdout"), Path(folder, "stderr")
            status = self.fork(arguments, *outputs).wait()
            said = (output.read_text(encoding="utf-8") for output in outputs)
            return subprocess.CompletedProcess(arguments, status, *said)

    def launch(self):
        if "DATABASE_URL" not in self.environment and not self.data.exists():
            shutil.copytree(_migrated(), self.data)
        self.log.touch()
        return self.fork(self.starting(), self.log, self.log)


@pytest.fixture
def server():
    with Server() as running:
        yield running
        log = running.log.read_text()
        assert " ERROR " not in log, log
