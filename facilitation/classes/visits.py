"""A member's way back into their own lessons, with their personal code."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from facilitation import codes
from facilitation.classes.forms import CodeForm
from facilitation.classes.guards import personal_view
from facilitation.classroom import devices, membership
from facilitation.guards import cookies, personal, throttle
from facilitation.guards.access import student_with
from facilitation.models import Member, Student
from facilitation.plumbing.turns import turn
from facilitation.tables.interventions import note_new_device
from facilitation.tables.rounds import lock


@never_cache
def my_lessons(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _follow_code(request)
    return _lessons(request) if personal.member_on(request) else _ask_for_code(request)


def _ask_for_code(request: HttpRequest, problem: str = "", status: int = 200) -> HttpResponse:
    typed = CodeForm.read(request)["code"] if problem else ""
    context = {"problem": problem, "typed": typed or "", "shared": personal.is_shared(request)}
    return render(request, "facilitation/classes/code.html", context, status=status)


def _follow_code(request: HttpRequest) -> HttpResponse:
    if wait := throttle.JOIN.wait(request):
        return _ask_for_code(request, throttle.wait_message(wait), 429)
    form = CodeForm.read(request)
    if (member := personal.member_with(codes.read_code(form["code"] or ""))) is None:
        throttle.JOIN.fail(request)
        problem = _("This code does not work. Check your slip, or ask your teacher for a new one.")
        return _ask_for_code(request, problem, 404)
    seated = student_with(cookies.key_on(request))
    anothers = seated and (seated.passes or seated.member_ids not in ([], [member.pk]))
    remember = form["remember"] and not (anothers or personal.is_shared(request))
    response = redirect("my_lessons")
    with turn(), transaction.atomic():
        personal.admit(request, response, member, remember=remember)
    return response


@personal_view
def _lessons(request: HttpRequest, member: Member) -> HttpResponse:
    students = membership.students_of(member).filter(removed=False).select_related("session")
    seated = student_with(cookies.key_on(request))
    context = {
        "member": member,
        "students": list(students.order_by("-session__created_at", "pk")),
        "seated": seated,
        "displaced": seated if seated and member.pk not in seated.member_ids else None,
    }
    return render(request, "facilitation/classes/my_lessons.html", context)


@require_POST
@personal_view
def open_lesson(request: HttpRequest, member: Member, student_id: int) -> HttpResponse:
    own = membership.students_of(member).filter(removed=False)
    student = get_object_or_404(own, pk=student_id)
    session = student.session
    is_running = not session.archived_at and not session.rounds.filter(debriefing=True).exists()
    is_running |= student.table is not None and not student.table.over
    return visit(request, student, "play" if is_running else "my_debriefs")


def visit(request: HttpRequest, student: Student, to: str = "my_debriefs") -> HttpResponse:
    """Give the device the student's seat. The caller has checked that it is the member's own."""
    response = redirect(to)
    if student == student_with(cookies.key_on(request)):
        return response
    token = codes.new_token()
    with turn(), transaction.atomic():
        student = lock(student.session).students.get(pk=student.pk)
        if student.table and not student.table.over:
            note_new_device(student.table, student)
        membership.inherit(student)
        devices.seat(student, codes.digest(token), visiting=True)
    cookies.hand_over(request, response, token, cookies.SeatNote.of(student))
    return response


@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    """A seat that the code did not open stays on the device: its lesson may be going on."""
    seated = student_with(cookies.key_on(request))
    with turn(), transaction.atomic():
        personal.forget_on(request)
    response = redirect("join")
    response.delete_cookie(cookies.MEMBER, samesite="Lax")
    if seated and seated.visiting:
        cookies.take_back(response)
    return response
