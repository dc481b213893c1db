import webbrowser
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from facilitation.accounts import links
from facilitation.models import Teacher
from facilitation.site import data_folder
from facilitation.site.commands import PlainCommand, link_advice


class Command(PlainCommand):
    help = "Print a one-time link with which a teacher chooses a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", nargs="?", help="the teacher (default: the first teacher)")

    def handle(self, *, name: str | None, **_: Any) -> None:
        self.require_data()
        try:
            teacher = Teacher.objects.get_by_natural_key(name) if name else links.first_teacher()
        except Teacher.DoesNotExist:
            names = ", ".join(Teacher.objects.values_list("username", flat=True))
            raise CommandError(f"No teacher is called {name}. There are: {names}.") from None
        self.stdout.write(f"This link is for {teacher}.")
        path = links.path_for(teacher)
        self.stdout.write(link_advice(path))
        if settings.LAUNCHER and not name and (running := data_folder.running_origin()):
            webbrowser.open(running + path)
