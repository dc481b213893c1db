from importlib import import_module

from django.apps import AppConfig


class FacilitationConfig(AppConfig):
    name = "facilitation"

    def ready(self) -> None:
        # It imports models, which Django must have loaded first.
        for limit in import_module("facilitation.models.limits").LIMITS:
            limit.enforce()
