"""Telling a database that cannot take a write just now from a fault in the program."""

import errno
import sqlite3

from django.db import InterfaceError, OperationalError
from django.utils.translation import gettext as _

POSTGRESQL_DISK_FULL = "53100"


def trouble(error: BaseException | None) -> str | None:
    """What to tell the user if `error` means that nothing could be saved, or else None."""
    cause = error and error.__cause__
    # The low byte of SQLite's extended code is its plain one.
    sqlite_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    if (
        sqlite_code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
        or getattr(cause, "sqlstate", None) == POSTGRESQL_DISK_FULL
        or getattr(error, "errno", None) == errno.ENOSPC
    ):
        return _("The server’s disk is full or faulty, so this was not saved.")
    if isinstance(error, OperationalError | InterfaceError) and sqlite_code != sqlite3.SQLITE_ERROR:
        return _("The server’s database is busy or out of reach, so this was not saved.")
    return None
