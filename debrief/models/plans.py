"""Lesson plans that a teacher saved, and the plan that a session follows."""

from django.db import models

from facilitation.fields import OrderedJSONField
from facilitation.models import Session, Teacher


class OwnPlan(models.Model):
    owner = models.ForeignKey(Teacher, models.CASCADE, related_name="plans")
    data = OrderedJSONField()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return str(self.data["title"])


class SessionPlan(models.Model):
    """A copy, so that editing or deleting a plan changes no session."""

    session = models.OneToOneField(Session, models.CASCADE, related_name="plan")
    data = OrderedJSONField()

    def __str__(self) -> str:
        return f"Plan of session {self.session_id}"
