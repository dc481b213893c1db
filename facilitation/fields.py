"""JSON that comes back as it was stored."""

import json
from typing import Any

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper


class OrderedJSONField(models.JSONField):
    """Text on PostgreSQL too, whose jsonb would sort keys, and with them a table's seats.

    To filter by a key, cast the column to a `JSONField` first.
    """

    def db_type(self, connection: BaseDatabaseWrapper) -> str:
        return "text"

    def get_db_prep_value(
        self, value: Any, connection: BaseDatabaseWrapper, prepared: bool = False
    ) -> str:
        return json.dumps(value)
