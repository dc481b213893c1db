"""Stopping Peacetable from the teacher's page."""

import signal
import threading

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from facilitation.guards.access import teacher_view
from facilitation.models import Teacher
from facilitation.plumbing import addresses

#: The last page must first fetch its style sheet.
_GRACE_SECONDS = 2


def may_stop(request: HttpRequest) -> bool:
    """Only at the computer where a double click started it, and so can start it again."""
    # Behind a proxy, everybody's requests come from this computer.
    return (
        bool(settings.LAUNCHER)
        and not settings.PUBLIC_URL
        and request.META.get("REMOTE_ADDR") in ("127.0.0.1", "::1")
        and addresses.is_this_computer_only(f"//{request.get_host()}")
    )


@teacher_view
def stop(request: HttpRequest, _teacher: Teacher) -> HttpResponse:
    if not may_stop(request):
        raise PermissionDenied
    return _stop(request)


@require_POST
def _stop(request: HttpRequest) -> HttpResponse:
    timer = threading.Timer(_GRACE_SECONDS, signal.raise_signal, [signal.SIGTERM])
    timer.daemon = True
    timer.start()
    return render(request, "facilitation/accounts/stopped.html")
