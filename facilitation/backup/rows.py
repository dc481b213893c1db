"""Copying every row between two databases of the same version, whatever their engines."""

from itertools import islice

from django.apps import apps
from django.core.management.color import no_style
from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import BinaryField, Model

BATCH = 1000
#: A row with a picture in it can weigh a megabyte.
_HEAVY_BATCH = 10


def replace_all(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """All or nothing. Foreign keys are checked at the commit, so the order does not matter."""
    models = apps.get_models(include_auto_created=True)
    tables = [model._meta.db_table for model in models]
    with transaction.atomic(using=target.alias), target.cursor() as cursor:
        for statement in target.ops.sql_flush(no_style(), tables):
            cursor.execute(statement)
        for model in models:
            copy_table(model, source, target)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def copy_table(
    model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper
) -> None:
    # Plain SQL, because bulk_create would stamp every auto_now field with today.
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    quote = target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})"
    size = _HEAVY_BATCH if any(isinstance(field, BinaryField) for field in fields) else BATCH
    stored = model._base_manager.using(source.alias).order_by()
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in stored.values_list(*(field.attname for field in fields)).iterator(size)
    )
    with target.cursor() as cursor:
        while batch := list(islice(rows, size)):
            cursor.executemany(insert, batch)
