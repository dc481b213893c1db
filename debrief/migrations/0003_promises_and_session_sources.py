import django.db.models.deletion
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def withhold_answers(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A prompt that was set to "Only teachers" also covers the answers given before that."""
    database = schema_editor.connection.alias
    answers = apps.get_model("debrief", "Answer").objects.using(database)
    for chosen in apps.get_model("debrief", "Questionnaire").objects.using(database):
        for set_id, choices in chosen.prompts.items():
            given = answers.filter(
                round__session=chosen.session_id,
                round__game_id=set_id.removesuffix("-reading"),
                key__in=[one["key"] for one in choices if one.get("readers") == "teacher"],
            )
            if set_id in ("amoc", "amoc-reading"):
                given = given.filter(table__isnull=set_id == "amoc-reading")
            given.update(readers="teacher", shareable=False, spotlighted=False)


class Migration(migrations.Migration):
    dependencies = [
        ("debrief", "0002_debrief_per_table"),
        ("facilitation", "0002_student_is_teacher"),
    ]

    operations = [
        migrations.AddField(
            model_name="answer",
            name="unshared_at",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="ownsource",
            name="session",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="own_sources",
                to="facilitation.session",
            ),
        ),
        migrations.RunPython(withhold_answers, migrations.RunPython.noop),
    ]
