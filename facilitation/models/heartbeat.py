"""When a server last ran the clocks. A gap after it is time that no lesson has lost."""

from django.db import models


class Heartbeat(models.Model):
    """There is one row."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()
