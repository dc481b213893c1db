import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("debrief", "0001_initial"),
        ("facilitation", "0002_student_is_teacher"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="answer",
            name="one_answer_a_task",
        ),
        migrations.RemoveConstraint(
            model_name="reflection",
            name="one_reflection_a_round",
        ),
        migrations.RemoveField(
            model_name="questionnaire",
            name="short",
        ),
        migrations.AddField(
            model_name="questionnaire",
            name="short_round",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="reflection",
            name="table",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="facilitation.table",
            ),
        ),
        migrations.AlterField(
            model_name="answer",
            name="table",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="answers",
                to="facilitation.table",
            ),
        ),
        migrations.AddConstraint(
            model_name="answer",
            constraint=models.UniqueConstraint(
                fields=("table", "student", "key"), name="one_answer_a_table"
            ),
        ),
        migrations.AddConstraint(
            model_name="answer",
            constraint=models.UniqueConstraint(
                condition=models.Q(("table", None)),
                fields=("round", "student", "key"),
                name="one_answer_without_table",
            ),
        ),
        migrations.AddConstraint(
            model_name="reflection",
            constraint=models.UniqueConstraint(
                fields=("student", "table"), name="one_reflection_a_table"
            ),
        ),
        migrations.AddConstraint(
            model_name="reflection",
            constraint=models.UniqueConstraint(
                condition=models.Q(("table", None)),
                fields=("student", "round"),
                name="one_reflection_without_table",
            ),
        ),
    ]
