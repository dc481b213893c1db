"""The `peacetable` command: it starts the server, or runs any management command."""

import argparse
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError


def main() -> None:
    # The data folder decides the settings, so it is read before Django sees the arguments.
    parser = argparse.ArgumentParser(prog="peacetable", add_help=False, allow_abbrev=False)
    parser.add_argument("--data-dir")
    known, arguments = parser.parse_known_args()
    if known.data_dir:
        os.environ["PEACETABLE_DATA_DIR"] = known.data_dir
    if not arguments or arguments[0].startswith("-"):
        arguments.insert(0, "start")

    os.environ["DJANGO_SETTINGS_MODULE"] = "facilitation.site.settings"
    try:
        execute_from_command_line(["peacetable", *arguments])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except DatabaseError as error:
        reason = str(error).partition("\n")[0]
        sys.exit(f"The database cannot be used ({reason}).")
