from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from facilitation.accounts import links
from facilitation.accounts.forms import InviteForm
from facilitation.site.commands import PlainCommand, link_advice


class Command(PlainCommand):
    help = "Add a teacher, and print the one-time link with which they choose a password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the name that they will sign in with")
        parser.add_argument(
            "--admin", action="store_true", help="let them manage teachers and take backups"
        )

    def handle(self, *, name: str, admin: bool, **_: Any) -> None:
        self.require_data()
        form = InviteForm({"username": name})
        if not form.is_valid():
            raise CommandError(" ".join(ValidationError(form.errors.as_data()).messages))
        form.instance.is_admin = admin
        self.stdout.write(link_advice(links.path_for(form.save())))
