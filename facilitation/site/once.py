"""A teacher's form acts once, however often it arrives.

Each form carries a ticket. Whichever worker first stores a receipt for the ticket and the fields
runs the view, and every repeat gets that first answer. Students are left out: their forms either
set a value or carry a token of their own, and a rush of them must not cost extra writes.
"""

import hashlib
import operator
import secrets
import time
from contextlib import suppress
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.db import OperationalError, transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.backends.utils import csrf_input
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from facilitation.guards.access import PLAIN, reloading
from facilitation.models import Receipt
from facilitation.plumbing.turns import turn

_TICKET = "once"
_KEPT_FOR = timedelta(days=2)
#: A receipt that is still unanswered after this long belongs to a worker that died.
_ABANDONED_AFTER = timedelta(seconds=15)
_HELD = "peacetable.receipt"
_when_needed = lazy(operator.call, SafeString, str)


def ticketed(request: HttpRequest) -> dict[str, object]:
    """A context processor: every form has `csrf_input`, so the ticket goes with that."""

    def inputs() -> SafeString:
        # A form that is shown again has not been acted on, and is still the same form.
        ticket = request.POST.get(_TICKET) or secrets.token_urlsafe(12)
        field = '{}<input type="hidden" name="{}" value="{}">'
        return format_html(field, csrf_input(request), _TICKET, ticket)

    return {"csrf_input": _when_needed(inputs)}


class OnceMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponse | None:
        if not (request.POST.get(_TICKET) and request.user.is_authenticated):
            return None
        key = _key(request)
        if earlier := _take(key):
            messages.info(request, _("That was sent twice, and done once."))
            return HttpResponseRedirect(earlier.location) if earlier.location else reloading()
        request.META[_HELD] = key
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if key := request.META.get(_HELD):
            receipt = Receipt.objects.filter(key=key)
            # What the view did stands, and its answer must not be lost for want of a receipt.
            with suppress(OperationalError), turn():
                if _can_stand_for_repeats(response):
                    location = response.get("Location", "")
                    receipt.update(status=response.status_code, location=location)
                else:
                    receipt.delete()
        return response


def _key(request: HttpRequest) -> str:
    """The fields count too, so that a form which was corrected and sent again is a new act."""
    fields = sorted(pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken")
    files = hashlib.sha256()
    for _name, uploads in request.FILES.lists():
        for upload in uploads:
            files.update(upload.read())
            upload.seek(0)
    sent = (request.user.pk, request.get_full_path(), fields, files.hexdigest())
    return salted_hmac(_HELD, ascii(sent), algorithm="sha256").hexdigest()


def _take(key: str) -> Receipt | None:
    """None if this request is the one to act, or else the receipt of the one that has."""
    while True:
        now = timezone.now()
        with turn(), transaction.atomic():
            abandoned = Q(key=key, status=0, taken_at__lt=now - _ABANDONED_AFTER)
            Receipt.objects.filter(abandoned | Q(taken_at__lt=now - _KEPT_FOR)).delete()
            receipt, first = Receipt.objects.get_or_create(key=key, defaults={"taken_at": now})
        if first or receipt.status:
            return None if first else receipt
        time.sleep(0.2)


def _can_stand_for_repeats(response: HttpResponse) -> bool:
    """A refusal, a page, a download or a cookie is not stored, and so must be made again."""
    is_done = response.status_code == HTTPStatus.OK and response.get("Content-Type") == PLAIN
    return (is_done or response.has_header("Location")) and not response.cookies
