"""The sources that a teacher adds, and which sources a teacher or a session shows."""

from django.db import models

from facilitation.models import Session, Teacher


class OwnSource(models.Model):
    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="own_sources")
    #: The one session that it is offered to. With none, it is offered to all of the teacher's.
    session = models.ForeignKey(
        Session, models.CASCADE, null=True, blank=True, related_name="own_sources"
    )
    game_id = models.CharField(max_length=40)
    title = models.CharField(max_length=120)
    text = models.TextField(max_length=6000, blank=True)
    citation = models.CharField(max_length=300)
    link = models.URLField(max_length=500, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title


class Picture(models.Model):
    """As WebP: `small` for the page, and `large` for a closer look."""

    source = models.OneToOneField(OwnSource, models.CASCADE, related_name="picture")
    alt = models.CharField(max_length=300)
    #: Part of its address, so that a device never shows a picture that was replaced.
    digest = models.CharField(max_length=16)
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    small = models.BinaryField()
    large = models.BinaryField()

    def __str__(self) -> str:
        return self.alt


class LibraryChoice(models.Model):
    """Whether a teacher's sessions show a source, unless one of them has its own choice."""

    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="source_choices")
    source = models.CharField(max_length=60)
    shown = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["teacher", "source"], name="one_library_choice")
        ]

    def __str__(self) -> str:
        return f"{self.source} for teacher {self.teacher_id}"


class SessionChoice(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="source_choices")
    source = models.CharField(max_length=60)
    shown = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["session", "source"], name="one_session_choice")
        ]

    def __str__(self) -> str:
        return f"{self.source} for session {self.session_id}"
