from django.db import migrations, models

import facilitation.fields


class Migration(migrations.Migration):
    dependencies = [
        ("facilitation", "0002_student_is_teacher"),
    ]

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("taken_at", models.DateTimeField(db_index=True)),
                ("status", models.PositiveSmallIntegerField(default=0)),
                ("location", models.TextField(blank=True)),
            ],
        ),
        migrations.AddField(
            model_name="round",
            name="rehearsal",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="round",
            name="scenario_name",
            field=models.CharField(blank=True, max_length=80),
        ),
        migrations.AddField(
            model_name="session",
            name="shared_devices",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="session",
            name="turn_signal",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="student",
            name="distinct",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="student",
            name="claim",
            field=models.CharField(blank=True, db_index=True, max_length=64),
        ),
        migrations.AddField(
            model_name="student",
            name="device_code_seed",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AddField(
            model_name="student",
            name="former_ids",
            field=facilitation.fields.OrderedJSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="student",
            name="former_names",
            field=facilitation.fields.OrderedJSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="student",
            name="held_since",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="student",
            name="practised",
            field=facilitation.fields.OrderedJSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="teacher",
            name="list_encoding",
            field=models.CharField(blank=True, default="", max_length=20),
        ),
    ]
