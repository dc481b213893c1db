from django.db import migrations

import facilitation.fields


class Migration(migrations.Migration):
    dependencies = [
        ("facilitation", "0006_modes"),
    ]

    operations = [
        migrations.AddField(
            model_name="session",
            name="team_names",
            field=facilitation.fields.OrderedJSONField(blank=True, default=dict),
        ),
    ]
