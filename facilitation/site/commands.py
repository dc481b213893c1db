"""What the commands that look after an installation have in common."""

import sys
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from facilitation.backup import schema
from facilitation.plumbing import addresses
from facilitation.site import data_folder, folders
from facilitation.site.ports import DEFAULT_PORT


def link_advice(path: str) -> str:
    running = data_folder.running_origin()
    link = (running or addresses.teacher_origin(DEFAULT_PORT)) + path
    advice = f"Open it while Peacetable is running. It works once:\n\n  {link}\n"
    if not (running or settings.PUBLIC_URL):
        advice += (
            f"\nIf you start Peacetable with --port, put that number in place of {DEFAULT_PORT}."
        )
    return advice


class PlainCommand(BaseCommand):
    """A command for people who have never heard of Django: short help, one-sentence errors."""

    _called_from_command_line: bool
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--skip-checks",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, allow_abbrev=False, **kwargs)
        # Here for the help only: the `peacetable` command has already taken it.
        parser.add_argument("--data-dir", metavar="FOLDER", help="where the data is kept")
        return parser

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except CommandError as error:
            if self._called_from_command_line:
                sys.exit(str(error))
            raise

    def require_data(self) -> None:
        """Stop at a mistyped --data-dir, where SQLite would quietly make an empty database."""
        missing = (
            not settings.DATABASE_URL and not (settings.DATA_DIR / folders.DATABASE_FILE).is_file()
        )
        if missing or not schema.applied(connection):
            place = "the database" if settings.DATABASE_URL else settings.DATA_DIR
            raise CommandError(f"There is no data in {place} yet, so start Peacetable first.")
