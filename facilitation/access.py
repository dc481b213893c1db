"""Fetching things for a request, and refusing those that are not its own."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import wraps
from typing import Any, cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import translation
from django.views.decorators.cache import never_cache

from facilitation import codes
from facilitation.models import Session, Student, Table, Teacher
from facilitation.refusals import Refused

STUDENT_COOKIE = "student"
#: Long enough to come back next week and finish a debrief.
STUDENT_COOKIE_AGE = timedelta(days=60)

PLAIN = "text/plain; charset=utf-8"

View = Callable[..., HttpResponse]


def student_with(token: str) -> Student | None:
    if not token:
        return None
    return Student.objects.select_related("session").filter(token=codes.digest(token)).first()


def give_device(
    request: HttpRequest, response: HttpResponse, student: Student, token: str = ""
) -> None:
    """Make the requesting device the student's, and shut out any other."""
    token = token or codes.new_token()
    student.change(token=codes.digest(token))
    response.set_cookie(
        STUDENT_COOKIE,
        token,
        max_age=STUDENT_COOKIE_AGE,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )


def student_view(view: View) -> View:
    """Calls `view(request, student, ...)` in the student's language. Others are sent to join."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponse:
        student = student_with(request.COOKIES.get(STUDENT_COOKIE, ""))
        if student is None or student.removed:
            return redirect("join")
        with translation.override(student.language):
            response = _answer(view, request, student, **route)
        response.headers["Content-Language"] = student.language
        return response

    return guarded


def teacher_view(view: View) -> View:
    """Calls `view(request, teacher, ...)` for a teacher who is signed in."""

    @never_cache
    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponse:
        return _answer(view, request, cast(Teacher, request.user), **route)

    return guarded


def session_view(view: View) -> View:
    """Calls `view(request, session, ...)` for a route with `session_id`, for its teachers."""

    @teacher_view
    @wraps(view)
    def guarded(
        request: HttpRequest, teacher: Teacher, session_id: int, **route: Any
    ) -> HttpResponse:
        session = get_object_or_404(Session.objects.taught_by(teacher), pk=session_id)
        return view(request, session, **route)

    return guarded


def table_view(view: View) -> View:
    """Calls `view(request, table, ...)` for a route with `table_id`, for its teachers."""

    @teacher_view
    @wraps(view)
    def guarded(
        request: HttpRequest, teacher: Teacher, table_id: int, **route: Any
    ) -> HttpResponse:
        tables = Table.objects.filter(round__session__in=Session.objects.taught_by(teacher))
        table = get_object_or_404(tables.select_related("round__session"), pk=table_id)
        return view(request, table, **route)

    return guarded


def member_view(view: View) -> View:
    """Calls `view(request, student, ...)` for a route with `student_id`, for their teachers."""

    @teacher_view
    @wraps(view)
    def guarded(
        request: HttpRequest, teacher: Teacher, student_id: int, **route: Any
    ) -> HttpResponse:
        students = Student.objects.filter(session__in=Session.objects.taught_by(teacher))
        student = get_object_or_404(students.select_related("session"), pk=student_id)
        return view(request, student, **route)

    return guarded


def number_in(fields: Mapping[str, object], name: str) -> int:
    """A form's whole number, or 0 for anything else."""
    text = str(fields.get(name, ""))
    return int(text) if text.isascii() and text.isdigit() and len(text) < 19 else 0


def done(message: str = "") -> HttpResponse:
    """The answer to a `data-post` form. Often the live screen shows enough of what came of it."""
    return HttpResponse(message, content_type=PLAIN)


def reloading() -> HttpResponse:
    """The answer to a `data-post` form whose page must be drawn again."""
    return HttpResponse(content_type=PLAIN, headers={"Refresh": "0"})


def _answer(view: View, request: HttpRequest, *args: Any, **route: Any) -> HttpResponse:
    try:
        response = view(request, *args, **route)
    except Refused as refused:
        return HttpResponse(refused.message, status=422, content_type=PLAIN)
    if "In-Place" in request.headers and response.has_header("Location"):
        # A script would follow the redirect itself, and use up the next page's messages.
        response.status_code, response["Go-To"] = 200, response["Location"]
    return response
