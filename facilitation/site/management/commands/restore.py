import shutil
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser, call_command
from django.db import connection

from facilitation.accounts import links
from facilitation.backup import files, rows, schema
from facilitation.models import Student
from facilitation.site import data_folder
from facilitation.site.commands import PlainCommand


def _cancel_one_time_keys(backup: Path) -> None:
    with files.connected(backup):
        links.cancel_all(files.ALIAS)
        Student.objects.using(files.ALIAS).update(
            device_code="", device_code_seed="", device_code_until=None
        )


class Command(PlainCommand):
    help = "Replace all data with a backup. Stop Peacetable first. The present data is set aside."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("source", type=Path, metavar="FILE", help="the backup")

    def handle(self, *, source: Path, **_: Any) -> None:
        load = self.load_sqlite if connection.vendor == "sqlite" else self.load_postgresql
        try:
            with data_folder.in_use(alone=True), files.unpacked(source) as backup:
                _cancel_one_time_keys(backup)
                load(backup)
        except (files.UnusableBackupError, OSError) as error:
            reason = getattr(error, "strerror", None) or error
            raise CommandError(f"{source} was not restored: {reason}.") from error
        self.stdout.write("The backup is restored. Start Peacetable and sign in again.")
        self.stdout.write(
            "Invitations, password links and codes for new devices from before no longer work: "
            "make new ones."
        )

    def load_sqlite(self, backup: Path) -> None:
        """Only files are moved, since the present database may be too damaged to open."""
        connection.close()
        live = Path(settings.DATABASES["default"]["NAME"])
        incoming = shutil.copyfile(backup, live.with_suffix(".incoming"))
        aside = data_folder.new_copy_path("restore").with_suffix(".sqlite3")
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{live}{ending}")).exists():
                # A copy's age counts from now, not from its last lesson.
                part.touch()
                shutil.move(part, f"{aside}{ending}")
        incoming.replace(live)
        if aside.exists():
            self.stdout.write(f"The previous data is in {aside}")

    def load_postgresql(self, backup: Path) -> None:
        had_data = bool(schema.applied(connection))
        call_command("migrate", verbosity=0)
        if had_data:
            aside = data_folder.new_copy_path("restore").with_suffix(files.SUFFIX)
            files.save(aside)
            self.stdout.write(f"The previous data is in {aside}")
        with files.connected(backup) as source:
            rows.replace_all(source, connection)
