"""What a teacher does about students' devices."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from facilitation.classroom import devices, posted
from facilitation.guards import personal
from facilitation.guards.access import done, member_view, session_view
from facilitation.models import Session, Student


@require_POST
@session_view
def free_all(request: HttpRequest, session: Session) -> HttpResponse:
    devices.end_lesson(session)
    return done(_("Every device is free for the next student."))


@require_POST
@session_view
def share(request: HttpRequest, session: Session) -> HttpResponse:
    session.change(shared_devices=bool(posted.Switching.read(request)["on"]))
    if session.shared_devices:
        personal.forget_in(session, session.students.all())
    return redirect("session_settings", session.pk) if "return" in request.GET else done()


@require_POST
@member_view
def free_one(request: HttpRequest, student: Student) -> HttpResponse:
    devices.free(student.session, Student.objects.filter(pk=student.pk))
    messages.success(request, _("The device is free for the next student."))
    return redirect("member", student.pk)


@require_POST
@member_view
def reopen(request: HttpRequest, student: Student) -> HttpResponse:
    """Until they next pass their group's device on."""
    student.change(turn="", passed_at=None)
    return done(_("They can now tap their name on the group’s device."))


@require_POST
@member_view
def answer_claim(request: HttpRequest, student: Student) -> HttpResponse:
    form = posted.ClaimAnswer.read(request)
    devices.answer_claim(student, form["number"], grant=bool(form["on"]))
    return done()
