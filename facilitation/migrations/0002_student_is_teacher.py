from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("facilitation", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="student",
            name="is_teacher",
            field=models.BooleanField(default=False),
        ),
    ]
