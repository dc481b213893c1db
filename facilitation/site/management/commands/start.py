import argparse
import threading
import webbrowser
from contextlib import ExitStack
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import CommandParser, call_command
from django.db import connection, connections
from django.urls import reverse
from django.utils.module_loading import import_string

from facilitation.accounts import links
from facilitation.backup import schema
from facilitation.plumbing import addresses
from facilitation.site import aside, console, data_folder, ports, server
from facilitation.site.commands import PlainCommand
from facilitation.site.ports import DEFAULT_PORT
from games import plug_ins


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text} is not a number from 0 to 65535")
    return int(text)


def _first_page() -> str:
    first = links.first_teacher()
    return reverse("sign_in") if first.has_usable_password() else links.path_for(first)


class Command(PlainCommand):
    help = "Start Peacetable. For the other commands, run: peacetable help"
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host",
            default=settings.LISTEN_HOST,
            help="the address to listen on (default: %(default)s; 0.0.0.0 means every network)",
        )
        parser.add_argument("--port", type=port_number, help=f"the port (default: {DEFAULT_PORT})")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
        parser.add_argument("--demo", action="store_true", help="add a finished example lesson")

    def handle(
        self, *, host: str, port: int | None, no_browser: bool, demo: bool, **_: Any
    ) -> None:
        self.check(tags=["peacetable"])
        for failure in plug_ins.failures:
            self.stderr.write(failure)
        settings.LISTEN_HOST = host = host.strip("[]") or "0.0.0.0"
        data_folder.make()
        with ExitStack() as while_running, ExitStack() as while_starting:
            while_running.enter_context(console.ignoring_clicks())
            while_running.callback(aside.stop)
            if settings.LAUNCHER and port is None:
                # An impatient second double click waits here until the first is up.
                while_starting.enter_context(data_folder.one_at_a_time("launch"))
                if running := data_folder.running_origin():
                    while_starting.close()
                    self._reopen(running, no_browser=no_browser)
                    return
                # After a crash, the students' pages are still trying the port from before.
                port = ports.first_free(host, urlsplit(data_folder.last_origin()).port)

            def on_listening(bound_port: int) -> None:
                # Without Redis, a second process would never hear of this one's moves.
                while_running.enter_context(data_folder.in_use(alone=not settings.REDIS_URL))
                page, origin = self.set_up(demo=demo), addresses.teacher_origin(bound_port)
                while_running.enter_context(data_folder.served_at(origin))
                while_starting.close()
                self.announce(bound_port, page)
                if not no_browser:
                    # Some browsers do not return until they are closed.
                    link = origin + page
                    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

            application = import_string(settings.ASGI_APPLICATION)
            server.serve(application, host, DEFAULT_PORT if port is None else port, on_listening)

    def _reopen(self, origin: str, *, no_browser: bool) -> None:
        data_folder.keep_secret_key()
        link = origin + _first_page()
        self.say(f"Peacetable is already running: {link}")
        if not no_browser:
            webbrowser.open(link)

    def set_up(self, *, demo: bool) -> str:
        """Get the data ready, and return the path of the page that the teacher needs first."""
        with data_folder.one_at_a_time():
            data_folder.keep_secret_key()
            data_folder.delete_old_copies()
            if not schema.is_current(connection):
                self.say("Setting up the database...")
                call_command("migrate", verbosity=0, skip_checks=True)
            call_command("clearsessions")
            page = _first_page()
            if demo:
                call_command("demo")
        connections.close_all()
        return page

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
