"""The opinion of a class without devices, counted by a show of hands."""

from django.db import models

from debrief.models.reflection import PROMPT_LENGTH
from facilitation.fields import OrderedJSONField
from facilitation.models import Session

WORDS_LENGTH = 300


class ClassOpinion(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="class_opinions")
    statement = models.CharField(max_length=PROMPT_LENGTH)
    #: The hands for each step of the scale, from "strongly disagree". Empty until they are counted.
    before = OrderedJSONField(default=list, blank=True)
    after = OrderedJSONField(default=list, blank=True)
    #: What the class has to say about it in the end.
    words = models.CharField(max_length=WORDS_LENGTH, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Opinion of session {self.session_id}"
