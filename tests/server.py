"""The real server in a process of its own, on loopback."""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import psycopg
import pytest

from tests.services import Service

ROOT = Path(__file__).resolve().parent.parent
PASSWORD = "a long password"


class Server(Service):
    """`environment` adds to its settings. Workers of one site share a `data` folder."""

    def __init__(self, *arguments, data=None, **environment):
        super().__init__()
        self.arguments = arguments
        self.data = data or self.folder / "data"
        self.environment = {**os.environ, **environment}
        self.url = f"http://127.0.0.1:{self.port}"

    def manage(self, *arguments):
        return [sys.executable, ROOT / "manage.py", *arguments, "--data-dir", self.data]

    def run(self, *arguments):
        """A management command on this server's data."""
        command = self.manage(*arguments)
        return subprocess.run(command, env=self.environment, capture_output=True, encoding="utf-8")

    def command(self):
        listen = ["--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        return self.manage("start", *listen, *self.arguments)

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


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty database. Migrating takes longer than all the rest of a start."""
    maker = Server(data=tmp_path_factory.mktemp("migrated"))
    assert maker.run("migrate").returncode == 0
    shutil.rmtree(maker.folder)
    return maker.data


@pytest.fixture
def server(migrated):
    fresh = Server()
    shutil.copytree(migrated, fresh.data)
    with fresh as running:
        yield running
        log = running.log.read_text()
        assert " ERROR " not in log, log
