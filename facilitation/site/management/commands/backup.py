from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import connection

from facilitation.backup import files, schema
from facilitation.site.commands import PlainCommand


class Command(PlainCommand):
    help = "Write all data to one file. Peacetable may be running meanwhile."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "target",
            nargs="?",
            type=Path,
            default=Path(),
            metavar="FILE",
            help="a new file, or a folder to put a dated file in (default: this folder)",
        )

    def handle(self, *, target: Path, **_: Any) -> None:
        self.require_data()
        if connection.vendor != "sqlite" and not schema.is_current(connection):
            raise CommandError("The database belongs to another version of Peacetable.")
        if target.is_dir():
            target /= files.dated_name()
        try:
            files.save(target)
        except OSError as error:
            raise CommandError(f"{target} cannot be written ({error.strerror}).") from error
        self.stdout.write(f"The backup is in {target.absolute()}")
