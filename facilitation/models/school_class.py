"""A class and its members, which outlast any one session."""

from typing import ClassVar

from django.db import models
from django.utils import timezone

from facilitation.fields import OrderedJSONField
from facilitation.models.teacher import Teacher


class SchoolClassManager(models.Manager["SchoolClass"]):
    def taught_by(self, teacher: Teacher) -> "models.QuerySet[SchoolClass]":
        shared = SchoolClass.colleagues.through.objects.filter(teacher=teacher)
        return self.filter(models.Q(owner=teacher) | models.Q(pk__in=shared.values("schoolclass")))


class SchoolClass(models.Model):
    owner = models.ForeignKey(Teacher, models.CASCADE, related_name="classes")
    colleagues = models.ManyToManyField(Teacher, related_name="shared_classes", blank=True)
    name = models.CharField(max_length=40)
    created_at = models.DateTimeField(default=timezone.now)
    #: When it was last changed or taught, from which retention counts.
    active_at = models.DateTimeField(default=timezone.now)
    archived_at = models.DateTimeField(null=True, blank=True)
    #: The class that `--demo` adds.
    is_example = models.BooleanField(default=False)

    objects: ClassVar[SchoolClassManager] = SchoolClassManager()

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name

    def mark_used(self) -> None:
        self.active_at = timezone.now()
        self.save(update_fields=["active_at"])


class Member(models.Model):
    """One child. In each session that they come to, a `Student` stands for them."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="members")
    name = models.CharField(max_length=60)
    #: What they were called before, so that exports and erasure find it.
    former_names = OrderedJSONField(default=list, blank=True)
    #: They have not missed the lessons before this.
    joined_at = models.DateTimeField(default=timezone.now)
    #: One who has left is on no new class list. Their work is kept.
    left_at = models.DateTimeField(null=True, blank=True)
    apart = models.ManyToManyField("self", blank=True)
    #: With none, each session's setting holds.
    reading_support = models.BooleanField(null=True, blank=True)
    #: With none, their device's language holds.
    language = models.CharField(max_length=12, blank=True)
    #: The digest of the personal code that opens their earlier lessons.
    code = models.CharField(max_length=64, blank=True, db_index=True)
    #: With the server's secret key, it gives that code again for a second printing.
    code_seed = models.CharField(max_length=32, blank=True)
    #: The digest of the token on the device on which that code was last typed.
    token = models.CharField(max_length=64, blank=True, db_index=True)
    token_until = models.DateTimeField(null=True, blank=True)
    #: That device is their own.
    remembered = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name
