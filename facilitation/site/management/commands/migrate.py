from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import connections

from facilitation.backup import files, schema
from facilitation.site import data_folder


class Command(migrate.Command):
    """Django's command, which first makes the data folder and copies an SQLite database."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        data_folder.make()
        return super().execute(*args, **options)

    def handle(self, *args: Any, **options: Any) -> None:
        database = connections[options["database"]]
        if schema.is_newer(database):
            raise CommandError(
                "The data was last used by a newer Peacetable, so upgrade this one first."
            )
        upgrading = schema.applied(database) and not schema.is_current(database)
        if database.vendor == "sqlite" and (upgrading or options["migration_name"]):
            copy = data_folder.new_copy_path("migration").with_suffix(".sqlite3")
            files.copy_sqlite(copy)
            self.stdout.write(f"The data as it was before this upgrade is in {copy}")
        super().handle(*args, **options)
