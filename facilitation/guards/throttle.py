"""Slows the guessing of codes and passwords. Only failures count, and they fade with time."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from facilitation.models import FailedAttempts, Teacher
from facilitation.plumbing.folding import strict
from facilitation.plumbing.prepared import prepared

KNOWN_DEVICE_COOKIE = "known_device"
KNOWN_DEVICE_FOR = timedelta(days=180)


@dataclass(frozen=True)
class Allowance:
    """So many failures at once, and after them one every so many seconds."""

    name: str
    at_once: int
    seconds: int

    def key(self, who: str) -> str:
        return salted_hmac(self.name, who, algorithm="sha256").hexdigest()


CODES_BY_DEVICE = Allowance("codes by device", at_once=10, seconds=10)
# A whole school may share one address: this lets 120 students mistype eight times each.
CODES_BY_ADDRESS = Allowance("codes by address", at_once=1000, seconds=1)
PASSWORDS_BY_NAME = Allowance("passwords by name", at_once=8, seconds=60)
PASSWORDS_BY_ADDRESS = Allowance("passwords by address", at_once=60, seconds=5)
PASSWORDS_BY_KNOWN_DEVICE = Allowance("passwords by known device", at_once=8, seconds=60)

Charges = dict[Allowance, str]


@prepared
def _failures(key: str) -> QuerySet[FailedAttempts]:
    return FailedAttempts.objects.filter(key=key)


@dataclass(frozen=True)
class Throttle:
    charges: Callable[[HttpRequest], Charges]

    def wait(self, request: HttpRequest) -> int:
        """Seconds until the next try may be looked at. 0 means now."""
        now = timezone.now()
        waits = [0.0]
        for allowance, who in self.charges(request).items():
            for failures in _failures(allowance.key(who)):
                owed = (failures.forgiven_at - now).total_seconds()
                waits.append(owed - (allowance.at_once - 1) * allowance.seconds)
        return math.ceil(max(waits))

    def fail(self, request: HttpRequest) -> None:
        now = timezone.now()
        FailedAttempts.objects.filter(forgiven_at__lt=now - timedelta(minutes=1)).delete()
        for allowance, who in self.charges(request).items():
            with transaction.atomic():
                failures, _ = FailedAttempts.objects.select_for_update().get_or_create(
                    key=allowance.key(who), defaults={"forgiven_at": now}
                )
                penalty = timedelta(seconds=allowance.seconds)
                failures.forgiven_at = max(failures.forgiven_at, now) + penalty
                failures.save()


def code_charges(request: HttpRequest) -> Charges:
    charges = {CODES_BY_ADDRESS: request.META.get("REMOTE_ADDR", "")}
    if device := request.META.get("CSRF_COOKIE"):
        charges[CODES_BY_DEVICE] = device
    return charges


def password_charges(request: HttpRequest) -> Charges:
    typed = request.POST.get("username", request.user.get_username())
    name = strict(Teacher.normalize_username(typed)).casefold()
    known = request.get_signed_cookie(KNOWN_DEVICE_COOKIE, "", max_age=KNOWN_DEVICE_FOR)
    # A student who guesses at the teacher's name must not shut the teacher's own device out.
    if known == PASSWORDS_BY_KNOWN_DEVICE.key(name):
        return {PASSWORDS_BY_KNOWN_DEVICE: name}
    return {PASSWORDS_BY_NAME: name, PASSWORDS_BY_ADDRESS: request.META.get("REMOTE_ADDR", "")}


def remember_device(response: HttpResponse, teacher: Teacher) -> None:
    response.set_signed_cookie(
        KNOWN_DEVICE_COOKIE,
        PASSWORDS_BY_KNOWN_DEVICE.key(strict(teacher.username).casefold()),
        max_age=KNOWN_DEVICE_FOR,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def wait_message(seconds: int) -> str:
    return ngettext(
        "Too many wrong tries. The next one is possible in %(seconds)s second.",
        "Too many wrong tries. The next one is possible in %(seconds)s seconds.",
        seconds,
    ) % {"seconds": seconds}


JOIN = Throttle(code_charges)
PASSWORD = Throttle(password_charges)
