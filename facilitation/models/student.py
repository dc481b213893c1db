"""A name in one session. Students have no accounts."""

from datetime import datetime, timedelta
from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from facilitation.fields import OrderedJSONField
from facilitation.models.school_class import Member
from facilitation.models.session import Session
from facilitation.plumbing.folding import strict
from facilitation.values.modes import Mode

#: How long a device counts as present after it was last heard from.
PRESENCE = timedelta(seconds=15)
#: A shared device that is silent for this long has been put away.
SILENCE = timedelta(minutes=30)
NAME_LENGTH = 60
#: What a member keeps for their next lesson.
_LASTING = ("reading_support", "language")


class Student(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="students")
    name = models.CharField(max_length=NAME_LENGTH)
    #: Somebody who shares the device. The two play and answer as one.
    partner = models.CharField(max_length=NAME_LENGTH, blank=True)
    #: Who the two are in the session's class, if it has one.
    member = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="students"
    )
    partner_member = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="partnered"
    )
    #: 2 for the second student of this name, and so on.
    namesake = models.PositiveSmallIntegerField(default=1)
    #: They are known to be another person than their namesakes.
    distinct = models.BooleanField(default=False)
    #: What they and their partner were called before, so that exports and erasure find it.
    former_names = OrderedJSONField(default=list, blank=True)
    #: The ids of the students who were merged into this one. Logs may still hold them.
    former_ids = OrderedJSONField(default=list, blank=True)
    language = models.CharField(max_length=12, default="en")
    #: The digest of the token on the student's device. Empty while no device has the seat.
    token = models.CharField(max_length=64, blank=True, db_index=True)
    #: When that device was given the seat.
    held_since = models.DateTimeField(null=True, blank=True)
    #: On a device that a group passes round, when they last took it. The group has one token.
    took_at = models.DateTimeField(null=True, blank=True)
    #: What they took it for. Empty once it is covered, or another has taken it.
    turn = models.CharField(max_length=60, blank=True)
    #: When they last passed it on, which closes there what they have written.
    passed_at = models.DateTimeField(null=True, blank=True)
    #: That device got the seat with a personal code, and keeps it only while it is in use.
    visiting = models.BooleanField(default=False)
    #: The digest of the token on a device that waits for the teacher to give it the seat.
    claim = models.CharField(max_length=64, blank=True, db_index=True)
    #: The digest of a one-time code that moves the seat to another device.
    device_code = models.CharField(max_length=64, blank=True, db_index=True)
    #: With the server's secret key, it gives that code again for a second printing.
    device_code_seed = models.CharField(max_length=32, blank=True)
    device_code_until = models.DateTimeField(null=True, blank=True)
    #: Students who are never grouped with this one. Only teachers see it.
    apart = models.ManyToManyField("self", blank=True)
    table = models.ForeignKey("Table", models.SET_NULL, null=True, blank=True, related_name="+")
    present_until = models.DateTimeField(null=True, blank=True)
    is_computer = models.BooleanField(default=False)
    #: The seat from which a teacher sees a student's screen in a rehearsal.
    is_teacher = models.BooleanField(default=False)
    #: They missed the lesson and work through it afterwards, so they are never seated.
    catching_up = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    muted = models.BooleanField(default=False)
    wants_help = models.BooleanField(default=False)
    #: Plain wording and sentence starters in the debrief. With none, the class's setting holds.
    reading_support = models.BooleanField(null=True, blank=True)
    #: The teacher has sent feedback that they have not opened.
    has_new_feedback = models.BooleanField(default=False)
    #: The ids of the games whose guided practice they have finished.
    practised = OrderedJSONField(default=list, blank=True)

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

    @property
    def member_ids(self) -> list[int]:
        """The members whose work this is."""
        return [one for one in (self.member_id, self.partner_member_id) if one]

    @property
    def listed_as(self) -> list[str]:
        """The class list's entries that they take up. A member may go by a generated name."""
        return [self.name, self.partner, *(self.former_names if self.member_ids else ())]

    @property
    def passes(self) -> bool:
        """Their device is one that a group passes round, even if the others have left it."""
        return self.took_at is not None and bool(self.token)

    @property
    def may_share(self) -> bool:
        return self.passes or (self.session.mode == Mode.SHARED and not self.visiting)

    @property
    def claim_number(self) -> int:
        """Shown on the waiting device and to the teacher, who can so tell whose device it is."""
        return 100 + int(self.claim or "0", 16) % 900

    @property
    def put_away(self) -> bool:
        """Their device is a shared or a visiting one, and has long been silent."""
        if self.visiting:
            return self.present_until is None or self.present_until + SILENCE < timezone.now()
        if self.is_teacher or self.present_until is None or not self.session.shared_devices:
            return False
        return self.present_until + SILENCE < timezone.now()

    def may_be(self, other: "Student") -> bool:
        """Whether this student may be the other one, who has joined again."""
        if self.distinct or self.is_computer or other.is_computer:
            return False
        return other.namesake < self.namesake and strict(self.name) == strict(other.name)

    def is_present(self, now: datetime) -> bool:
        return self.is_computer or (self.present_until is not None and self.present_until > now)

    def change(self, **fields: Any) -> None:
        """Store the fields, and redraw the live screens."""
        for name, value in fields.items():
            setattr(self, name, value)
        self.save(update_fields=list(fields))
        lasting = {name: fields[name] for name in _LASTING if name in fields}
        # What two choose together says nothing about either.
        if lasting and self.member_id and not (self.partner or self.partner_member_id):
            Member.objects.filter(pk=self.member_id).update(**lasting)
        self.session.change()
