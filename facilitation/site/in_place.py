"""Answers to a form that a script sent, and the way back to a form after signing in again."""

from http import HTTPStatus
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import resolve_url
from django.utils.deprecation import MiddlewareMixin
from django_htmx.middleware import HtmxDetails


def is_in_place(request: HttpRequest) -> bool:
    return bool(HtmxDetails(request)) or _is_released_page(request)


def _is_released_page(request: HttpRequest) -> bool:
    """A tab that was opened before an upgrade still speaks the first release's own headers."""
    return "In-Place" in request.headers


class InPlaceMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        location = response.get("Location", "")
        signed_out = location.startswith(f"{resolve_url(settings.LOGIN_URL)}?")
        if signed_out and (request.method == "POST" or is_in_place(request)):
            # A form's own address is often no page, so signing in leads to the page it was on.
            location = response["Location"] = redirect_to_login(_page_of(request)).url
        if location and is_in_place(request):
            # A script would follow the redirect itself, and use up the next page's messages.
            response.status_code, response["HX-Redirect"] = HTTPStatus.OK, location
        if _is_released_page(request):
            if location:
                response["Go-To"] = location
            if response.has_header("HX-Refresh"):
                response["Refresh"] = "0"
        elif signed_out and is_in_place(request):
            # Nothing was saved, so the page must keep its draft.
            response.status_code = HTTPStatus.UNAUTHORIZED
        return response


def _page_of(request: HttpRequest) -> str:
    """Only its path and query are taken, and signing in checks those again."""
    try:
        page = urlsplit(request.headers.get("Referer", ""))
    except ValueError:
        page = urlsplit("")
    path = page._replace(scheme="", netloc="", fragment="").geturl()
    return path or resolve_url(settings.LOGIN_REDIRECT_URL)
