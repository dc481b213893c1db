"""What teachers add while they read, and what their searches consult."""

from django.db import models
from django.utils import timezone

from debrief.models.reflection import Answer
from facilitation.models import Entry, Session, Student, Table

NOTE_LENGTH = 4000


class Highlight(models.Model):
    """Marks a line of a table's log, or an answer. It copies no words, so erasing needs no help."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="highlights")
    entry = models.OneToOneField(Entry, models.CASCADE, null=True, blank=True)
    answer = models.OneToOneField(Answer, models.CASCADE, null=True, blank=True)

    def __str__(self) -> str:
        return f"Highlight in session {self.session_id}"


class Note(models.Model):
    """About a table or a student. Only `feedback` is shown to the student."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="notes")
    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="notes")
    student = models.ForeignKey(
        Student, models.CASCADE, null=True, blank=True, related_name="notes"
    )
    feedback = models.BooleanField(default=False)
    text = models.TextField()
    written_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Note in session {self.session_id}"


class IndexedSession(models.Model):
    """A session's row in the search index. Losing it loses nothing.

    On SQLite, triggers copy `keys` into FTS5. A migration that alters this table drops them.
    """

    session = models.OneToOneField(
        Session, models.CASCADE, primary_key=True, related_name="indexed"
    )
    #: The session's `active_at` and its newest entry, when its words were read.
    used_at = models.DateTimeField()
    last_entry = models.BigIntegerField(db_index=True)
    keys = models.TextField()

    def __str__(self) -> str:
        return f"Index of session {self.session_id}"
