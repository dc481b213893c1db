"""Failed guesses, kept in the database so that every worker counts the same ones."""

from django.db import models


class FailedAttempts(models.Model):
    """Each failure pushes `forgiven_at` further ahead. The key is a keyed hash of who failed."""

    key = models.CharField(primary_key=True, max_length=64)
    forgiven_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
