from importlib import import_module

from django.apps import AppConfig


class DebriefConfig(AppConfig):
    name = "debrief"

    def ready(self) -> None:
        import_module("debrief.wiring").join_the_classroom()
