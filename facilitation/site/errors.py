"""Error pages. They touch no database, since that may be what failed."""

import sys

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from facilitation.guards.access import PLAIN
from facilitation.plumbing import storage
from facilitation.site.in_place import is_in_place


def page(status: int, title: str, *paragraphs: str) -> HttpResponse:
    context = {"status": status, "title": title, "paragraphs": paragraphs}
    return HttpResponse(render_to_string("facilitation/error.html", context), status=status)


def _tell(request: HttpRequest, status: int, title: str, *paragraphs: str) -> HttpResponse:
    """A page, or only its words for a form that stays where it is."""
    if is_in_place(request):
        return HttpResponse(" ".join((f"{title}.", *paragraphs)), PLAIN, status)
    return page(status, title, *paragraphs)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return too_large(request)
    if isinstance(exception, TooManyFieldsSent):
        said = _("The server takes forms of up to %(most)s fields. Nothing was saved.")
        most = settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
        return _tell(request, 400, _("That is too large"), said % {"most": most})
    return _tell(
        request,
        400,
        _("That did not arrive properly"),
        _("The server could not read what this device sent. Going back and trying again may help."),
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _tell(
        request,
        403,
        _("This page is for someone else"),
        _("It cannot be opened from this device or with this account."),
    )


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin = request.headers.get("Origin", "")
    if origin.startswith("https://") and not settings.BEHIND_HTTPS_PROXY:
        return _tell(
            request,
            403,
            _("Peacetable does not know this address"),
            _(
                "Nothing was changed. This form came over HTTPS from %(address)s, so probably "
                "through a proxy that Peacetable has not been told of."
            )
            % {"address": origin},
            _(
                "If that is your school’s address for Peacetable, whoever runs the server must "
                "set PEACETABLE_PUBLIC_URL to it and start Peacetable again."
            ),
        )
    return _tell(
        request,
        403,
        _("This form has expired"),
        _("Nothing was changed. Going back, reloading the page and sending it again should work."),
        _("If it happens again, the browser may be blocking cookies, which this site needs."),
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _tell(
        request,
        404,
        _("There is no page here"),
        _("The address may be mistyped, or what was here has been deleted."),
    )


def not_a_page(request: HttpRequest) -> HttpResponse:
    return _tell(
        request,
        405,
        _("There is no page here"),
        _("This address only takes what a form sends. Nothing was changed."),
    )


def too_large(request: HttpRequest) -> HttpResponse:
    return _tell(
        request,
        413,
        _("That is too large"),
        _("The server takes up to %(size)s MB at a time. Nothing was saved.")
        % {"size": settings.MAX_REQUEST_BYTES // 2**20},
    )


def server_error(request: HttpRequest) -> HttpResponse:
    if trouble := storage.trouble(sys.exception()):
        if is_in_place(request):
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
    return _tell(
        request,
        500,
        _("Something went wrong on the server"),
        _("All earlier work is safe. The details are in the server’s log."),
    )
