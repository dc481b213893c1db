"""A name in one session. Students have no accounts."""

from datetime import datetime, timedelta
from typing import Any

from django.db import models
from django.utils.translation import gettext as _

from facilitation.models.session import Session

#: How long a device counts as present after it was last heard from.
PRESENCE = timedelta(seconds=15)
NAME_LENGTH = 60


class Student(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="students")
    name = models.CharField(max_length=NAME_LENGTH)
    #: Somebody who shares the device. The two play and answer as one.
    partner = models.CharField(max_length=NAME_LENGTH, blank=True)
    #: 2 for the second student of this name, and so on.
    namesake = models.PositiveSmallIntegerField(default=1)
    language = models.CharField(max_length=12, default="en")
    #: The digest of the token on the student's device. Empty while no device has the seat.
    token = models.CharField(max_length=64, blank=True, db_index=True)
    #: The digest of a one-time code that moves the seat to another device.
    device_code = models.CharField(max_length=64, blank=True, db_index=True)
    device_code_until = models.DateTimeField(null=True, blank=True)
    #: Students who are never grouped with this one. Only teachers see it.
    apart = models.ManyToManyField("self", blank=True)
    table = models.ForeignKey("Table", models.SET_NULL, null=True, blank=True, related_name="+")
    present_until = models.DateTimeField(null=True, blank=True)
    is_computer = models.BooleanField(default=False)
    #: The seat from which a teacher sees a student's screen in a rehearsal.
    is_teacher = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    muted = models.BooleanField(default=False)
    wants_help = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.label

    @property
    def label(self) -> str:
        name = self.name if self.namesake == 1 else f"{self.name} ({self.namesake})"
        if self.partner:
            name = f"{name} & {self.partner}"
        return _("%(name)s (computer)") % {"name": name} if self.is_computer else name

    def is_present(self, now: datetime) -> bool:
        return self.is_computer or (self.present_until is not None and self.present_until > now)

    def change(self, **fields: Any) -> None:
        """Store the fields, and redraw the live screens."""
        for name, value in fields.items():
            setattr(self, name, value)
        self.save(update_fields=list(fields))
        self.session.change()
