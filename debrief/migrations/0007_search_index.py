from typing import Any

import django.db.models.deletion
from django.db import migrations, models

MAKE = {
    "sqlite": [
        "CREATE VIRTUAL TABLE debrief_keys USING fts5(keys, content='', columnsize=0, detail=none, tokenize=ascii)",
        "CREATE TRIGGER debrief_keys_added AFTER INSERT ON debrief_indexedsession BEGIN "
        "INSERT INTO debrief_keys(rowid, keys) VALUES (new.session_id, new.keys); END",
        "CREATE TRIGGER debrief_keys_deleted AFTER DELETE ON debrief_indexedsession BEGIN "
        "INSERT INTO debrief_keys(debrief_keys, rowid, keys) VALUES ('delete', old.session_id, old.keys); END",
    ],
    "postgresql": [
        "CREATE INDEX debrief_keys ON debrief_indexedsession USING gin (string_to_array(keys, ' ')) WITH (fastupdate = off)",
    ],
}


def make(_apps: Any, editor: Any) -> None:
    for statement in MAKE[editor.connection.vendor]:
        editor.execute(statement)


def drop(_apps: Any, editor: Any) -> None:
    """The triggers, and PostgreSQL's index, go with their table."""
    if editor.connection.vendor == "sqlite":
        editor.execute("DROP TABLE debrief_keys")


class Migration(migrations.Migration):
    dependencies = [
        ("debrief", "0006_class_opinions"),
        ("facilitation", "0010_editions"),
    ]

    operations = [
        migrations.CreateModel(
            name="IndexedSession",
            fields=[
                (
                    "session",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="indexed",
                        serialize=False,
                        to="facilitation.session",
                    ),
                ),
                ("used_at", models.DateTimeField()),
                ("last_entry", models.BigIntegerField(db_index=True)),
                ("keys", models.TextField()),
            ],
        ),
        migrations.RunPython(make, drop),
    ]
