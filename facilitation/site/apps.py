from contextlib import suppress

from django.apps import AppConfig
from django.core import checks

from facilitation.site import catalogues, folders
from facilitation.site.checks import check_settings


class SiteConfig(AppConfig):
    name = "facilitation.site"

    def ready(self) -> None:
        checks.register(check_settings, "peacetable")
        # A read-only checkout keeps the translations that it was installed with.
        with suppress(OSError):
            catalogues.compile_changed(folders.LOCALE)
