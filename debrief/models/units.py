"""Units that a teacher saved, the unit that a class follows, and lessons to catch up on."""

from django.db import models
from django.utils import timezone

from facilitation.fields import OrderedJSONField
from facilitation.models import Member, SchoolClass, Session, Teacher


class OwnUnit(models.Model):
    owner = models.ForeignKey(Teacher, models.CASCADE, related_name="units")
    data = OrderedJSONField()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return str(self.data["title"])


class Course(models.Model):
    """A class's way through a unit, which is a teacher's `own` or else a `ready` one."""

    school_class = models.OneToOneField(SchoolClass, models.CASCADE, related_name="course")
    own = models.ForeignKey(OwnUnit, models.CASCADE, null=True, blank=True, related_name="courses")
    ready = models.CharField(max_length=60, blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    #: The number of the lesson that was opened last, and its session.
    taught = models.PositiveSmallIntegerField(default=0)
    session = models.ForeignKey(Session, models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"Course of class {self.school_class_id}"


class LaterPlan(models.Model):
    """A copy of a plan that a session goes on to, as in the second half of a double lesson."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="later_plans")
    #: The number of the first round that it is for.
    from_round = models.PositiveSmallIntegerField(default=1)
    data = OrderedJSONField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Later plan of session {self.session_id}"


class CatchUp(models.Model):
    """A teacher's offer to a member who missed the session."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="catch_ups")
    session = models.ForeignKey(Session, models.CASCADE, related_name="catch_ups")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "session"], name="one_catch_up")]

    def __str__(self) -> str:
        return f"Catch-up of member {self.member_id} on session {self.session_id}"
