import django.db.models.deletion
from django.db import migrations, models

import facilitation.fields


class Migration(migrations.Migration):
    dependencies = [
        ("debrief", "0005_marks_and_units"),
        ("facilitation", "0008_class_language"),
    ]

    operations = [
        migrations.CreateModel(
            name="ClassOpinion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("statement", models.CharField(max_length=400)),
                ("before", facilitation.fields.OrderedJSONField(blank=True, default=list)),
                ("after", facilitation.fields.OrderedJSONField(blank=True, default=list)),
                ("words", models.CharField(blank=True, max_length=300)),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="class_opinions",
                        to="facilitation.session",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
    ]
