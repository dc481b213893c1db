"""A teacher's own pieces for a game that allows them."""

from django.db import models

from facilitation.fields import OrderedJSONField
from facilitation.models.teacher import Teacher


class Scenario(models.Model):
    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="scenarios")
    game_id = models.CharField(max_length=40)
    name = models.CharField(max_length=80)
    #: As the game's `ScenarioFormat.check` returned it.
    data = OrderedJSONField()

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name
