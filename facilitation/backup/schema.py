"""Which version of Peacetable a database belongs to, read from its migrations."""

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

Migration = tuple[str, str]


def known() -> set[Migration]:
    return set(MigrationLoader(None).disk_migrations)


def applied(database: BaseDatabaseWrapper) -> set[Migration]:
    return set(MigrationRecorder(database).applied_migrations())


def is_current(database: BaseDatabaseWrapper) -> bool:
    return applied(database) == known()


def is_newer(database: BaseDatabaseWrapper) -> bool:
    return bool(applied(database) - known())


def bring_up_to_date(database: BaseDatabaseWrapper) -> None:
    executor = MigrationExecutor(database)
    executor.migrate(executor.loader.graph.leaf_nodes())
