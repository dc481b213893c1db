"""The data folder: its secret key, its locks and its safety copies."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError
from django.utils import timezone

from facilitation.site import folders

# Copies hold what students wrote, so they must not outlive an erasure for long.
COPIES_KEPT_FOR = timedelta(days=30)
_ADDRESS_FILE = "address"


def make() -> Path:
    folder: Path = settings.DATA_DIR
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.NamedTemporaryFile(dir=folder).close()
    except OSError as error:
        raise CommandError(
            f"Peacetable cannot write to the folder {folder} ({error.strerror}), "
            "so choose another with --data-dir."
        ) from error
    return folder


@contextmanager
def in_use(*, alone: bool) -> Iterator[None]:
    """Mark the folder as in use. The system lifts the mark if the process is killed."""
    with (make() / "in-use.lock").open("a+") as file:
        if not locks.lock(file, (locks.LOCK_EX if alone else locks.LOCK_SH) | locks.LOCK_NB):
            raise CommandError(
                f"Peacetable is already running with the data in {settings.DATA_DIR}, "
                "so stop that one first."
            )
        # Whoever left it is gone.
        (make() / _ADDRESS_FILE).unlink(missing_ok=True)
        yield


@contextmanager
def served_at(origin: str) -> Iterator[None]:
    """Leave word of where the teacher finds this server."""
    path = make() / _ADDRESS_FILE
    path.write_text(origin, encoding="utf-8")
    try:
        yield
    finally:
        path.unlink(missing_ok=True)


def last_origin() -> str:
    """Of the server that is running, or of one that was killed. Otherwise empty."""
    try:
        return (make() / _ADDRESS_FILE).read_text(encoding="utf-8")
    except FileNotFoundError:
        return ""


def running_origin() -> str:
    with (make() / "in-use.lock").open("a+") as file:
        is_free = locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)
        if is_free:
            # Windows takes its time over the lock of a file that is only closed.
            locks.unlock(file)
    return "" if is_free else last_origin()


@contextmanager
def one_at_a_time(task: str = "set-up") -> Iterator[None]:
    """Workers that start together take turns."""
    with (make() / f"{task}.lock").open("a+") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def keep_secret_key() -> None:
    if os.environ.get("PEACETABLE_SECRET_KEY"):
        return
    if stored := folders.stored_secret_key():
        # Another worker may have stored it since this one read its settings.
        settings.SECRET_KEY = stored
        return
    path = make() / folders.SECRET_KEY_FILE
    path.touch(mode=0o600)
    path.write_text(settings.SECRET_KEY, encoding="utf-8")


def new_copy_path(occasion: str) -> Path:
    """A path, still without a suffix, for a copy made before a risky step."""
    copies = make() / "copies"
    copies.mkdir(exist_ok=True)
    return copies / f"before-{occasion}-{timezone.localtime():%Y-%m-%d-%H%M%S}"


def delete_old_copies() -> None:
    oldest = (timezone.now() - COPIES_KEPT_FOR).timestamp()
    for copy in make().glob("copies/before-*"):
        if copy.stat().st_mtime < oldest:
            copy.unlink()
