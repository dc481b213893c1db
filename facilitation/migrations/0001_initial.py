import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import facilitation.codes
import facilitation.fields
import facilitation.models.session


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="FailedAttempts",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("forgiven_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Teacher",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                ("username", models.CharField(max_length=60, unique=True, verbose_name="Name")),
                ("is_admin", models.BooleanField(default=False)),
                ("language", models.CharField(blank=True, max_length=12)),
                ("retention_days", models.PositiveSmallIntegerField(default=0)),
            ],
            options={
                "ordering": ["username"],
                "constraints": [
                    models.UniqueConstraint(
                        django.db.models.functions.text.Lower("username"),
                        name="teacher_name_in_any_case",
                        violation_error_message="A teacher with this name already exists.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Scenario",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game_id", models.CharField(max_length=40)),
                ("name", models.CharField(max_length=80)),
                ("data", facilitation.fields.OrderedJSONField()),
                (
                    "teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scenarios",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["name", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Session",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=80)),
                (
                    "code",
                    models.CharField(
                        default=facilitation.models.session.unused_code, max_length=12, unique=True
                    ),
                ),
                (
                    "projector_key",
                    models.CharField(
                        default=facilitation.codes.new_token, max_length=40, unique=True
                    ),
                ),
                ("origin", models.CharField(blank=True, max_length=200)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "active_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                ("archived_at", models.DateTimeField(blank=True, null=True)),
                ("version", models.BigIntegerField(default=0)),
                ("roster", facilitation.fields.OrderedJSONField(blank=True, default=list)),
                ("planned", facilitation.fields.OrderedJSONField(blank=True, default=dict)),
                ("projecting", facilitation.fields.OrderedJSONField(blank=True, default=dict)),
                ("is_example", models.BooleanField(default=False)),
                ("locked", models.BooleanField(default=False)),
                ("chat_off", models.BooleanField(default=False)),
                ("generated_names", models.BooleanField(default=False)),
                ("paused_at", models.DateTimeField(blank=True, null=True)),
                ("announcement", models.CharField(blank=True, max_length=300)),
                ("ends_at", models.DateTimeField(blank=True, null=True)),
                ("debrief_at", models.DateTimeField(blank=True, db_index=True, null=True)),
                ("debrief_minutes", models.PositiveSmallIntegerField(default=15)),
                (
                    "colleagues",
                    models.ManyToManyField(
                        blank=True, related_name="shared_sessions", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sessions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at"],
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("game_id", models.CharField(max_length=40)),
                ("settings", facilitation.fields.OrderedJSONField(blank=True, default=dict)),
                ("reading", models.BooleanField(default=False)),
                ("debriefing", models.BooleanField(default=False)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="facilitation.session",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Student",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("partner", models.CharField(blank=True, max_length=60)),
                ("namesake", models.PositiveSmallIntegerField(default=1)),
                ("language", models.CharField(default="en", max_length=12)),
                ("token", models.CharField(blank=True, db_index=True, max_length=64)),
                ("device_code", models.CharField(blank=True, db_index=True, max_length=64)),
                ("device_code_until", models.DateTimeField(blank=True, null=True)),
                ("present_until", models.DateTimeField(blank=True, null=True)),
                ("is_computer", models.BooleanField(default=False)),
                ("removed", models.BooleanField(default=False)),
                ("muted", models.BooleanField(default=False)),
                ("wants_help", models.BooleanField(default=False)),
                ("apart", models.ManyToManyField(blank=True, to="facilitation.student")),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="students",
                        to="facilitation.session",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("seq", models.PositiveIntegerField(default=0)),
                ("snapshot", models.TextField(blank=True)),
                ("over", models.BooleanField(default=False)),
                ("moved_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("deadline", models.DateTimeField(blank=True, null=True)),
                ("due_at", models.DateTimeField(blank=True, null=True)),
                (
                    "follows",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rematch",
                        to="facilitation.table",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="facilitation.round",
                    ),
                ),
                (
                    "students",
                    models.ManyToManyField(
                        blank=True, related_name="tables", to="facilitation.student"
                    ),
                ),
            ],
            options={
                "ordering": ["round_id", "number", "pk"],
            },
        ),
        migrations.AddField(
            model_name="student",
            name="table",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="facilitation.table",
            ),
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("client_id", models.CharField(max_length=64)),
                ("at", models.DateTimeField()),
                ("kind", models.CharField(max_length=12)),
                ("data", facilitation.fields.OrderedJSONField()),
                ("text", models.TextField(blank=True)),
                ("told", models.BooleanField()),
                ("hidden", models.BooleanField(default=False)),
                ("flagged", models.BooleanField(default=False)),
                (
                    "student",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="facilitation.student",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="facilitation.table",
                    ),
                ),
            ],
            options={
                "ordering": ["table_id", "seq"],
            },
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("session", "number"), name="round_number"),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="table_due"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("table", "seq"), name="entry_order"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("table", "client_id"), name="entry_once"),
        ),
    ]
