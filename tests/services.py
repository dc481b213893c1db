"""Throw-away PostgreSQL and Redis servers on loopback, and what to do where one is missing."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from random import sample

import psycopg
import pytest
from redis import Redis, RedisError

# PostgreSQL refuses to run as root.
UNPRIVILEGED = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

# A port that the system hands out may go to another connection before its server listens, or
# during a restart. These lie below those, and each of the tests' workers has its own.
_PORTS_EACH = 1000
_FIRST_PORT = 20_000 + _PORTS_EACH * int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:])
_own_ports = cycle(sample(range(_FIRST_PORT, _FIRST_PORT + _PORTS_EACH), _PORTS_EACH))


def missing(what, how_to_get_it):
    """Skip on a user's machine, with advice. In CI nothing may be skipped."""
    message = f"{what} is not installed. To get it: {how_to_get_it}"
    if os.environ.get("CI"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


def program(name, package):
    """The path of a program, also where Debian keeps it off an ordinary user's PATH."""
    places = [os.environ["PATH"], "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    found = shutil.which(name, path=os.pathsep.join(places))
    return found or missing(name, f"install {package} (on Debian: sudo apt install {package})")


def free_port():
    for port in islice(_own_ports, _PORTS_EACH):
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            return port
    raise AssertionError("No port is free")


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Service:
    """A server process that can be stopped and started again on the same port."""

    user = None
    environment = None

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="peacetable-service-"))
        self.log = self.folder / "log"
        self.process = None

    def launch(self):
        with self.log.open("ab") as log:
            return subprocess.Popen(
                self.command(),
                cwd=self.folder,
                user=self.user,
                env=self.environment,
                stdout=log,
                stderr=log,
            )

    def start(self):
        self.process = self.launch()
        wait_until(
            lambda: self.process.poll() is not None or self.answers(), type(self).__name__, 240
        )
        assert self.process.poll() is None, self.log.read_text()

    def stop(self):
        if self.process and self.process.poll() is None:
            # On SIGTERM, PostgreSQL would wait for its clients to leave.
            self.process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
            self.process.wait(60)

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)


class PostgreSQL(Service):
    user = UNPRIVILEGED

    def __init__(self):
        initdb = Path(program("initdb", "postgresql")).resolve()
        super().__init__()
        self.server = initdb.with_name("postgres")
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--username=peacetable", "--auth=trust", "--encoding=UTF8", "--no-sync"]
        subprocess.run(
            [initdb, "data", *options],
            cwd=self.folder,
            user=self.user,
            check=True,
            capture_output=True,
        )

    def command(self):
        return [self.server, "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def url(self, database):
        return f"postgres://peacetable@127.0.0.1:{self.port}/{database}"

    def answers(self):
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self):
        """The DATABASE_URL of a new, empty database."""
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class RedisServer(Service):
    def __init__(self):
        self.server = program("redis-server", "redis-server")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [self.server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        try:
            with Redis.from_url(self.url) as client:
                return client.ping()
        except RedisError:
            return False


@pytest.fixture(scope="session")
def postgres():
    """Shared by all tests: one that stops it must start it again."""
    with PostgreSQL() as server:
        yield server


@pytest.fixture
def database_url(postgres):
    return postgres.new_database()


@pytest.fixture
def redis():
    with RedisServer() as server:
        yield server
