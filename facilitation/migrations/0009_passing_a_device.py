from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("facilitation", "0008_class_language"),
    ]

    operations = [
        migrations.AddField(
            model_name="student",
            name="passed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="student",
            name="took_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="student",
            name="turn",
            field=models.CharField(blank=True, max_length=60),
        ),
    ]
