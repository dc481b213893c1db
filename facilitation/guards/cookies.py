"""What a student's device keeps: the key to a seat, and a note of which seat that was.

The note outlasts the key. With it a device can be told why it was shut out, although the server
keeps nothing about a student who is erased.
"""

from datetime import timedelta
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse

from facilitation.models import Student

KEY = "student"
NOTE = "seat"
#: The key that a personal code gives.
MEMBER = "member"
#: Long enough to come back next week and finish a debrief.
AGE = timedelta(days=60)


class SeatNote(NamedTuple):
    session: int
    student: int
    shared: bool
    #: The device has only asked for the seat.
    asked: bool = False

    @classmethod
    def of(cls, student: Student, *, asked: bool = False) -> "SeatNote":
        shared = student.session.shared_devices or student.visiting
        return cls(student.session_id, student.pk, shared, asked)


def key_on(request: HttpRequest) -> str:
    return request.COOKIES.get(KEY, "")


def note_on(request: HttpRequest) -> SeatNote | None:
    if not (text := request.get_signed_cookie(NOTE, "")):
        return None
    session, student, shared, asked = map(int, text.split("."))
    return SeatNote(session, student, bool(shared), bool(asked))


def hand_over(request: HttpRequest, response: HttpResponse, key: str, note: SeatNote) -> None:
    """A shared device loses its key when the browser closes."""
    secure, age = request.is_secure(), None if note.shared else AGE
    response.set_cookie(KEY, key, max_age=age, httponly=True, samesite="Lax", secure=secure)
    text = ".".join(str(int(part)) for part in note)
    response.set_signed_cookie(
        NOTE, text, max_age=AGE, httponly=True, samesite="Lax", secure=secure
    )


def take_back(response: HttpResponse) -> None:
    response.delete_cookie(KEY, samesite="Lax")
    response.delete_cookie(NOTE, samesite="Lax")
    response.delete_cookie(MEMBER, samesite="Lax")
