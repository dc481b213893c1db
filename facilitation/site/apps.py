from contextlib import suppress
from pathlib import Path

from django.apps import AppConfig
from django.conf import settings
from django.core import checks, signals
from django.db import connections

from facilitation.site import catalogues
from facilitation.site.checks import check_settings


def close_connections(**_: object) -> None:
    """Each request has a thread of its own, whose kept SQLite connection nobody would use again."""
    for database in connections.all(initialized_only=True):
        if not database.in_atomic_block:
            database.close()


class SiteConfig(AppConfig):
    name = "facilitation.site"

    def ready(self) -> None:
        checks.register(check_settings, "peacetable")
        signals.request_finished.connect(close_connections)
        # A read-only checkout keeps the translations that it was installed with.
        for folder in settings.LOCALE_PATHS:
            with suppress(OSError):
                catalogues.compile_changed(Path(folder))
