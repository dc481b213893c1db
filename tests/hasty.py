"""`manage.py` for the tests' servers, less the work that each of them would repeat.

Each is forked from a process that has loaded the libraries. Peacetable itself is loaded afresh.
"""

import gc
import multiprocessing
import os
import sys
from functools import partialmethod

LIBRARIES = """
    autobahn.twisted.websocket babel.messages.pofile channels.generic.websocket channels.routing
    chardet daphne.http_protocol django.contrib.auth.hashers django.contrib.messages
    django.contrib.staticfiles.finders django.core.asgi django.core.management django.core.signing
    django.db.backends.sqlite3.base django.db.migrations.executor django.forms django.shortcuts
    django.template.backends.jinja2 django.views.generic django_stubs_ext docx environ
    importlib.metadata jinja2.ext openpyxl PIL.ImageOps psutil psycopg segno
    twisted.internet.asyncioreactor twisted.internet.endpoints
""".split()  # noqa: SIM905

_context = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
_context.set_forkserver_preload([__name__, *LIBRARIES])


def _manage(arguments, environment, folder, outputs, templates):
    gc.freeze()
    gc.set_threshold(50_000)
    # A daemon may start no process for exports.
    multiprocessing.current_process().daemon = False
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.path[:0] = filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
    sys.argv = ["manage.py", *map(str, arguments)]
    for number, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), number)

    from django.conf import settings
    from django.contrib.auth.hashers import PBKDF2PasswordHasher
    from jinja2 import Environment, FileSystemBytecodeCache

    from facilitation.site import assets, cli

    assert not settings.configured, "One of the LIBRARIES has read the settings"
    PBKDF2PasswordHasher.iterations = 1000
    assets._CACHING = "max-age=3600"
    compiled = FileSystemBytecodeCache(str(templates))
    Environment.__init__ = partialmethod(Environment.__init__, bytecode_cache=compiled)
    cli.main()


class Process:
    """As much of `subprocess.Popen` as the tests use. `outputs` are two files' paths."""

    def __init__(self, arguments, environment, folder, outputs, templates):
        given = (arguments, environment, folder, outputs, templates)
        self._process = _context.Process(target=_manage, args=given, daemon=True)
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self.poll() is not None, "The process does not end"
        return self.poll()

    def send_signal(self, signal):
        os.kill(self.pid, signal)
