"""Error pages. They touch no database, since that may be what failed."""

import sys

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from facilitation import storage
from facilitation.access import PLAIN


def page(status: int, title: str, *paragraphs: str) -> HttpResponse:
    context = {"status": status, "title": title, "paragraphs": paragraphs}
    return HttpResponse(render_to_string("facilitation/error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return too_large(request)
    return page(
        400,
        _("That did not arrive properly"),
        _("The server could not read what this device sent. Going back and trying again may help."),
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(
        403,
        _("This page is for someone else"),
        _("It cannot be opened from this device or with this account."),
    )


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return page(
        403,
        _("This form has expired"),
        _("Nothing was changed. Going back, reloading the page and sending it again should work."),
        _("If it happens again, the browser may be blocking cookies, which this site needs."),
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(
        404,
        _("There is no page here"),
        _("The address may be mistyped, or what was here has been deleted."),
    )


def too_large(request: HttpRequest) -> HttpResponse:
    return page(
        413,
        _("That is too large"),
        _("The server takes up to %(size)s MB at a time. Nothing was saved.")
        % {"size": settings.MAX_REQUEST_BYTES // 2**20},
    )


def server_error(request: HttpRequest) -> HttpResponse:
    if trouble := storage.trouble(sys.exception()):
        if "In-Place" in request.headers:
            return HttpResponse(trouble, status=503, content_type=PLAIN)
        response = page(
            503,
            _("Nothing can be saved just now"),
            trouble,
            _("All earlier work is safe. Reloading this page tries again."),
        )
        response["Retry-After"] = "5"
        if request.method == "GET":
            # A student's page that reloaded at the wrong moment comes back by itself.
            response["Refresh"] = "5"
        return response
    return page(
        500,
        _("Something went wrong on the server"),
        _("All earlier work is safe. The details are in the server’s log."),
    )
