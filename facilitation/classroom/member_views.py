"""What a teacher does about one student."""

from collections.abc import Iterable

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from facilitation.access import done, member_view, session_view
from facilitation.classroom import enrolment, erasure, seats
from facilitation.models import Session, Student
from facilitation.tables.rounds import lock

SWITCHES = ("muted", "removed", "wants_help")


@member_view
def member(request: HttpRequest, student: Student) -> HttpResponse:
    others = student.session.students.exclude(pk=student.pk)
    if request.method != "POST":
        context = {"student": student, "others": others, "apart": set(student.apart.all())}
        return render(request, "facilitation/member.html", context)
    form = request.POST
    if "generate" in form:
        enrolment.rename(student, enrolment.some_name(student.session))
    elif "name" in form:
        enrolment.rename(student, form["name"], form.get("partner", ""))
    else:
        student.apart.set(other for other in others if str(other.pk) in form.getlist("apart"))
    messages.success(request, _("Saved."))
    return redirect("member", student.pk)


@require_POST
@member_view
@transaction.atomic
def switch(request: HttpRequest, student: Student) -> HttpResponse:
    lock(student.session)
    wanted = {name: request.POST[name] == "1" for name in SWITCHES if name in request.POST}
    if wanted.get("removed"):
        seats.leave(student)
    student.change(**wanted)
    return redirect("member", student.pk) if "return" in request.POST else done()


@require_POST
@member_view
def device_code(request: HttpRequest, student: Student) -> HttpResponse:
    return _slips(request, student.session, [student])


@require_POST
@session_view
def device_codes(request: HttpRequest, session: Session) -> HttpResponse:
    return _slips(request, session, session.students.filter(removed=False, is_computer=False))


@transaction.atomic
def _slips(request: HttpRequest, session: Session, students: Iterable[Student]) -> HttpResponse:
    lock(session)
    context = {
        "session": session,
        "slips": [(student, enrolment.new_device_code(student)) for student in students],
        "days": enrolment.DEVICE_CODE_LIFE.days,
    }
    return render(request, "facilitation/device_codes.html", context)


@require_POST
@member_view
def erase(request: HttpRequest, student: Student) -> HttpResponse:
    erasure.erase_student(student)
    messages.success(request, _("The student and everything they wrote have been erased."))
    return redirect("session", student.session_id)
