"""Forms that have been acted on, kept in the database so that every worker knows them."""

from django.db import models


class Receipt(models.Model):
    """The key is a keyed hash of the form as it was sent. Nothing that was typed is kept."""

    key = models.CharField(primary_key=True, max_length=64)
    taken_at = models.DateTimeField(db_index=True)
    #: The status of the first answer, or 0 while that is still being made.
    status = models.PositiveSmallIntegerField(default=0)
    location = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.key
