"""Fetching things for a request, and refusing those that are not its own."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from typing import Any, cast

from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone, translation
from django.views.decorators.cache import never_cache

from facilitation import codes
from facilitation.guards import cookies
from facilitation.models import Session, Student, Table, Teacher
from facilitation.models.session import revise
from facilitation.plumbing import language
from facilitation.plumbing.prepared import prepared
from facilitation.plumbing.refusals import Refused
from facilitation.plumbing.turns import turn

STUDENT_COOKIE = cookies.KEY
STUDENT_COOKIE_AGE = cookies.AGE

PLAIN = "text/plain; charset=utf-8"

View = Callable[..., HttpResponse]


@prepared
def _holder(digest: str) -> QuerySet[Student]:
    """Of a group that passes its device round, the one who has it in hand."""
    holders = Student.objects.select_related("session").filter(token=digest)
    return holders.order_by("removed", "-took_at", "-pk")[:1]


def student_with(token: str) -> Student | None:
    if not token:
        return None
    student = next(iter(_holder(codes.digest(token))), None)
    return None if student is None or student.put_away else student


def give_device(
    request: HttpRequest, response: HttpResponse, student: Student, token: str = ""
) -> None:
    """Make the requesting device the student's, and shut out any other."""
    token = token or codes.new_token()
    student.change(token=codes.digest(token), held_since=timezone.now(), claim="", took_at=None)
    cookies.hand_over(request, response, token, cookies.SeatNote.of(student))


@contextmanager
def holding(student: Student) -> Iterator[Student]:
    """A transaction in which the student, as they are now, cannot be erased, removed or moved.

    A student's page stores nothing outside one. It locks the session, as those changes do first.
    Raises `ObjectDoesNotExist` if one of them has already happened.
    """
    with turn(), transaction.atomic():
        session = Session.objects.select_for_update(no_key=True).get(pk=student.session_id)
        yield session.students.get(pk=student.pk, token=student.token, removed=False)
        revise(pk=session.pk)


def student_view(view: View) -> View:
    """Calls `view(request, student, ...)` in the student's language, and a POST while `holding`.

    Others are sent to the front page, which tells them what has become of their seat.
    """

    def serve(request: HttpRequest, student: Student, **route: Any) -> HttpResponse:
        if request.method != "POST":
            return _answer(view, request, student, **route)
        with holding(student) as held:
            held.session.mark_used()
            return _answer(view, request, held, **route)

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponse:
        token = cookies.key_on(request)
        if (student := _admitted(token)) is None:
            return redirect("join")
        try:
            with translation.override(student.language):
                response = serve(request, student, **route)
        except Exception:
            # A page can miss its rows in many ways once they are deleted under it.
            if _admitted(token):
                raise
            return redirect("join")
        response.headers["Content-Language"] = student.language
        note = cookies.SeatNote.of(student)
        if cookies.note_on(request) != note and cookies.KEY not in response.cookies:
            cookies.hand_over(request, response, token, note)
        return response

    return guarded


def _admitted(token: str) -> Student | None:
    student = student_with(token)
    return None if student is None or student.removed else student


def in_teachers_language(view: View) -> View:
    @wraps(view)
    def spoken(request: HttpRequest, **route: Any) -> HttpResponse:
        # Until the request ends, so that an error page and a late rendering agree with it.
        translation.activate(language.for_teacher(language.current()))
        return view(request, **route)

    return spoken


def teacher_view(view: View) -> View:
    """Calls `view(request, teacher, ...)` for a teacher who is signed in."""

    @never_cache
    @in_teachers_language
    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponse:
        try:
            return _answer(view, request, cast(Teacher, request.user), **route)
        except (Session.DoesNotExist, Student.DoesNotExist) as gone:
            # Deleted while this request waited for the session's lock.
            raise Http404 from gone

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
    return HttpResponse(content_type=PLAIN, headers={"HX-Refresh": "true"})


def _answer(view: View, request: HttpRequest, *args: Any, **route: Any) -> HttpResponse:
    try:
        return view(request, *args, **route)
    except Refused as refused:
        if "text/html" in request.headers.get("Accept", "") and "HX-Request" not in request.headers:
            # The browser has left its page for this answer.
            context = {"status": 422, "title": refused.message, "paragraphs": ()}
            return render(request, "facilitation/error.html", context, status=422)
        return HttpResponse(refused.message, status=422, content_type=PLAIN)
