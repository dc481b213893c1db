"""Where the program and its data are."""

import os
from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout has them at its top.
IN_CHECKOUT = not (PACKAGE / "templates").is_dir()
ASSETS = PACKAGE.parent if IN_CHECKOUT else PACKAGE
LOCALE = PACKAGE / "locale"
STUDENTS_LOCALE = LOCALE / "students"

SECRET_KEY_FILE = "secret-key"
DATABASE_FILE = "peacetable.sqlite3"


def data_dir() -> Path:
    chosen = os.environ.get("PEACETABLE_DATA_DIR")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return user_data_path("peacetable", appauthor=False)


def stored_secret_key() -> str:
    """The key in the data folder, or "" before the first start."""
    try:
        return (data_dir() / SECRET_KEY_FILE).read_text(encoding="utf-8").strip()
    except OSError:
        return ""
