"""Headers and limits that hold for every page."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.http.request import split_domain_port
from django.utils.deprecation import MiddlewareMixin

from facilitation.site import errors

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'self'; connect-src 'self'"
)


def socket_source(request: HttpRequest) -> str:
    """Safari 15.0 does not count a WebSocket to the page's own host as 'self'."""
    if settings.BEHIND_HTTPS_PROXY:
        return " " + settings.PUBLIC_URL.replace("https", "wss", 1)
    host = request.headers.get("Host", "")
    domain, _port = split_domain_port(host)
    # A policy cannot name an IPv6 address.
    return f" ws://{host}" if domain and not domain.startswith("[") else ""


class GuardMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > settings.MAX_REQUEST_BYTES:
            return errors.too_large(request)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if isinstance(response, HttpResponseNotAllowed) and request.method == "GET":
            allowed, response = response["Allow"], errors.not_a_page(request)
            response["Allow"] = allowed
        response.setdefault("Content-Security-Policy", POLICY + socket_source(request))
        response.setdefault("Permissions-Policy", "camera=(), geolocation=(), microphone=()")
        # Tablets are shared: Back must not show the next student what the last one wrote.
        response.setdefault("Cache-Control", "no-store")
        return response
