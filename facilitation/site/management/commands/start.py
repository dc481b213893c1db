import argparse
import threading
import webbrowser
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.core.management import CommandParser, call_command
from django.db import connection, connections
from django.urls import reverse
from django.utils.module_loading import import_string

from facilitation.accounts import links
from facilitation.backup import schema
from facilitation.plumbing import addresses
from facilitation.site import aside, data_folder, server
from facilitation.site.commands import DEFAULT_PORT, PlainCommand
from games import plug_ins


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text} is not a number from 0 to 65535")
    return int(text)


class Command(PlainCommand):
    help = "Start Peacetable. For the other commands, run: peacetable help"
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host",
            default=settings.LISTEN_HOST,
            help="the address to listen on (default: %(default)s; 0.0.0.0 means every network)",
        )
        parser.add_argument(
            "--port", type=port_number, default=DEFAULT_PORT, help="the port (default: %(default)s)"
        )
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
        parser.add_argument("--demo", action="store_true", help="add a finished example lesson")

    def handle(self, *, host: str, port: int, no_browser: bool, demo: bool, **_: Any) -> None:
        self.check(tags=["peacetable"])
        for failure in plug_ins.failures:
            self.stderr.write(failure)
        settings.LISTEN_HOST = host = host.strip("[]") or "0.0.0.0"
        data_folder.make()
        with ExitStack() as while_running:
            while_running.callback(aside.stop)

            def on_listening(bound_port: int) -> None:
                # Without Redis, a second process would never hear of this one's moves.
                while_running.enter_context(data_folder.in_use(alone=not settings.REDIS_URL))
                page = self.set_up(demo=demo)
                self.announce(bound_port, page)
                if not no_browser:
                    # Some browsers do not return until they are closed.
                    link = addresses.teacher_origin(bound_port) + page
                    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

            server.serve(import_string(settings.ASGI_APPLICATION), host, port, on_listening)

    def set_up(self, *, demo: bool) -> str:
        """Get the data ready, and return the path of the page that the teacher needs first."""
        with data_folder.one_at_a_time():
            data_folder.keep_secret_key()
            data_folder.delete_old_copies()
            if not schema.is_current(connection):
                self.say("Setting up the database...")
                call_command("migrate", verbosity=0, skip_checks=True)
            call_command("clearsessions")
            first = links.first_teacher()
            if demo:
                call_command("demo")
        connections.close_all()
        return reverse("sign_in") if first.has_usable_password() else links.path_for(first)

    def announce(self, port: int, page: str) -> None:
        teacher = addresses.teacher_origin(port)
        students = addresses.student_origins(port)
        lines = ["", "Peacetable is running. Keep this window open; Ctrl+C stops it.", ""]
        if students:
            lines.append(f"  Students open:   {students[0]}")
            lines += [f"             or:   {other}" for other in students[1:]]
        else:
            lines.append(f"  Students open:   {teacher}")
            lines.append("                   (on this computer only: no network can reach it)")
        lines.append(f"  Teachers open:   {teacher}{reverse('sign_in')}")
        lines.append(f"  Data folder:     {settings.DATA_DIR}")
        if page != reverse("sign_in"):
            lines += ["", "Make your teacher account with this link. It works once:", ""]
            lines.append(f"  {teacher}{page}")
        self.say("\n".join([*lines, "", ""]))

    def say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
