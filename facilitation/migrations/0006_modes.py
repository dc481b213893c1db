from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("facilitation", "0005_classes"),
    ]

    operations = [
        migrations.AddField(
            model_name="round",
            name="mode",
            field=models.CharField(default="own", max_length=12),
        ),
        migrations.AddField(
            model_name="session",
            name="mode",
            field=models.CharField(default="own", max_length=12),
        ),
    ]
