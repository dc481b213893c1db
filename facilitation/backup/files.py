"""Writing a backup, and opening one with care."""

import gzip
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

from django.contrib.sessions.models import Session as SignIn
from django.db import DatabaseError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler
from django.dispatch import Signal
from django.utils import timezone

from facilitation.backup import rows, schema

SUFFIX = ".peacetable"
ALIAS = "backup"
GZIP_MARK = b"\x1f\x8b"
SQLITE_MARK = b"SQLite format 3\x00"

NOT_A_BACKUP = "it is not a Peacetable backup"
DAMAGED = "it is damaged or incomplete"
NEWER = "it was made by a newer Peacetable, so upgrade this one first"

#: Sent with `using`, the copy that is about to be packed, for what an app would leave out.
packing = Signal()


class UnusableBackupError(Exception):
    """Its text says why, as a clause."""


def dated_name() -> str:
    return f"backup-{timezone.localtime():%Y-%m-%d-%H%M%S}{SUFFIX}"


@contextmanager
def connected(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """An SQLite file as a second database, known to this thread only."""
    options = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    database = ConnectionHandler({"default": {}, ALIAS: options}).create_connection(ALIAS)
    connections[ALIAS] = database
    try:
        yield database
    finally:
        database.close()
        del connections[ALIAS]


@contextmanager
def scratch_file() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="peacetable-") as folder:
        yield Path(folder) / "backup.sqlite3"


def copy_sqlite(target: Path) -> None:
    """One moment of the live SQLite database. Play goes on meanwhile."""
    connection.ensure_connection()
    with closing(sqlite3.connect(target)) as copy:
        # On macOS a plain fsync leaves the data in the drive's cache.
        copy.execute("PRAGMA fullfsync=ON")
        connection.connection.backup(copy)


def copy_postgresql(target: Path) -> None:
    with connected(target) as copy:
        schema.bring_up_to_date(copy)
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            rows.replace_all(connection, copy)


def write(stream: IO[bytes]) -> None:
    with scratch_file() as path:
        (copy_sqlite if connection.vendor == "sqlite" else copy_postgresql)(path)
        with connected(path) as copy, copy.cursor() as cursor:
            # Whoever finds the file must not find the keys of signed-in teachers in it.
            SignIn.objects.using(ALIAS).all().delete()
            packing.send(None, using=ALIAS)
            cursor.execute("PRAGMA journal_mode=DELETE")
            cursor.execute("VACUUM")
        with path.open("rb") as plain, gzip.GzipFile("", "wb", 6, stream) as packed:
            shutil.copyfileobj(plain, packed)


def save(target: Path) -> None:
    """Never overwrites a file, and leaves none behind if it fails."""
    target.touch(mode=0o600, exist_ok=False)
    try:
        with target.open("wb") as stream:
            write(stream)
    except BaseException:
        target.unlink()
        raise


@contextmanager
def unpacked(source: Path) -> Iterator[Path]:
    """A backup, or a plain copy of the database, as a sound SQLite file of this version."""
    with scratch_file() as path:
        try:
            unpack(source, path)
            with connected(path) as database:
                check(database)
                schema.bring_up_to_date(database)
        except (gzip.BadGzipFile, EOFError, zlib.error, DatabaseError) as error:
            raise UnusableBackupError(DAMAGED) from error
        yield path


def unpack(source: Path, target: Path) -> None:
    with source.open("rb") as file:
        packed = file.read(len(GZIP_MARK)) == GZIP_MARK
    with gzip.open(source) if packed else source.open("rb") as plain:
        if plain.read(len(SQLITE_MARK)) != SQLITE_MARK:
            raise UnusableBackupError(NOT_A_BACKUP)
        with target.open("wb") as copy:
            copy.write(SQLITE_MARK)
            shutil.copyfileobj(plain, copy)
    # A database that was not closed has its latest moves in a file beside it.
    if not packed and (journal := Path(f"{source}-wal")).exists():
        shutil.copyfile(journal, f"{target}-wal")


def check(database: BaseDatabaseWrapper) -> None:
    with database.cursor() as cursor:
        cursor.execute("PRAGMA integrity_check")
        if cursor.fetchall() != [("ok",)]:
            raise UnusableBackupError(DAMAGED)
    if ("facilitation", "0001_initial") not in schema.applied(database):
        raise UnusableBackupError(NOT_A_BACKUP)
    if schema.is_newer(database):
        raise UnusableBackupError(NEWER)
    database.check_constraints()
