"""One class's lesson, or several lessons in a row."""

import secrets
from datetime import timedelta
from typing import Any, ClassVar

from django.conf import settings
from django.db import models
from django.utils import timezone

from facilitation import codes
from facilitation.fields import OrderedJSONField
from facilitation.models.school_class import SchoolClass
from facilitation.models.teacher import Teacher
from facilitation.values import notices
from facilitation.values.modes import Mode


class SessionManager(models.Manager["Session"]):
    def taught_by(self, teacher: Teacher) -> "models.QuerySet[Session]":
        shared = Session.colleagues.through.objects.filter(teacher=teacher).values("session")
        return self.filter(models.Q(owner=teacher) | models.Q(pk__in=shared))


def unused_code() -> str:
    while Session.objects.filter(code=(code := codes.new_code())).exists():
        pass
    return code


def revise(**which: object) -> None:
    """Something that no live screen holds has changed in these sessions, such as an answer.

    Within a second, their screens tell the parts that do show it to fetch themselves again.
    """
    Session.objects.filter(**which).update(edition=secrets.randbits(62))


class Session(models.Model):
    owner = models.ForeignKey(Teacher, models.CASCADE, related_name="sessions")
    colleagues = models.ManyToManyField(Teacher, related_name="shared_sessions", blank=True)
    school_class = models.ForeignKey(
        SchoolClass, models.SET_NULL, null=True, blank=True, related_name="sessions"
    )
    title = models.CharField(max_length=80)
    code = models.CharField(max_length=12, unique=True, default=unused_code)
    #: Opens the projector page, so that the classroom's computer need not be signed in.
    projector_key = models.CharField(max_length=40, unique=True, default=codes.new_token)
    #: The address that the teacher picked for the projector page.
    origin = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    active_at = models.DateTimeField(default=timezone.now, db_index=True)
    archived_at = models.DateTimeField(null=True, blank=True)
    #: Differs after every change, which tells each worker that its copy is old.
    version = models.BigIntegerField(default=0)
    #: Differs after every change but a turn of the slides, and after anything was written in it.
    edition = models.BigIntegerField(default=0)

    #: The class list: names and nothing else.
    roster = OrderedJSONField(default=list, blank=True)
    #: The round that the teacher is offered next: {"game": id, "settings": {}, "reading": bool}.
    planned = OrderedJSONField(default=dict, blank=True)
    #: What the room has: the `Mode` that the next round is offered in.
    mode = models.CharField(max_length=12, default=Mode.OWN.value)
    #: The names that the teacher has given to teams, by their numbers in a seating.
    team_names = OrderedJSONField(default=dict, blank=True)
    #: The language in which the teacher opened it. Read it through `spoken`.
    language = models.CharField(max_length=12, blank=True)
    #: What the projector shows in place of the join code. It belongs to the "projector" slot.
    projecting = OrderedJSONField(default=dict, blank=True)

    #: The lesson that `--demo` adds.
    is_example = models.BooleanField(default=False)
    locked = models.BooleanField(default=False)
    chat_off = models.BooleanField(default=False)
    generated_names = models.BooleanField(default=False)
    #: Other classes use the same devices, so they are freed when the lesson ends.
    shared_devices = models.BooleanField(default=False)
    #: A quiet sound and a vibration tell a student that it is their turn.
    turn_signal = models.BooleanField(default=False)
    paused_at = models.DateTimeField(null=True, blank=True)
    announcement = models.CharField(max_length=300, blank=True)
    ends_at = models.DateTimeField(null=True, blank=True)
    #: When the lesson clock stops the games. Cleared once it has.
    debrief_at = models.DateTimeField(null=True, blank=True, db_index=True)
    debrief_minutes = models.PositiveSmallIntegerField(default=15)

    objects: ClassVar[SessionManager] = SessionManager()

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.title

    @property
    def needs_joining(self) -> bool:
        return Mode(self.mode).needs_joining

    @property
    def spoken(self) -> str:
        """The class's language: its teacher's."""
        known = dict(settings.LANGUAGES)
        wishes = (self.owner.language, self.language)
        return next((one for one in wishes if one in known), settings.LANGUAGE_CODE)

    def all_names(self) -> list[str]:
        """The class list, and everyone else who is or was in the class: any may be mentioned."""
        members = self.school_class.members.all() if self.school_class else []
        names = dict.fromkeys(name for one in members for name in (one.name, *one.former_names))
        return [*self.roster, *(name for name in names if name not in self.roster)]

    def mark_used(self) -> None:
        """Note that the session is in use. Only now and then, since a class writes at once."""
        if (now := timezone.now()) - self.active_at > timedelta(minutes=5):
            Session.objects.filter(pk=self.pk).update(active_at=now)
            self.active_at = now

    def change(self, **fields: Any) -> None:
        """Store the fields, and redraw the live screens. With none: something in it changed."""
        if fields.keys() != {"projecting"}:
            fields["edition"] = secrets.randbits(62)
        fields = {"version": secrets.randbits(62), "active_at": timezone.now(), **fields}
        Session.objects.filter(pk=self.pk).update(**fields)
        for name, value in fields.items():
            setattr(self, name, value)
        notices.give(notices.Notice(self.pk))
