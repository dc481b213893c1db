"""The pages of a device that a group passes round."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from facilitation.classroom import arrival, device_groups, enrolment, posted
from facilitation.guards import personal
from facilitation.guards.access import done, student_view
from facilitation.models import Student
from facilitation.plumbing.refusals import Refused
from facilitation.tables import passing
from facilitation.tables.attendance import missing


@require_POST
@student_view
def pass_device(request: HttpRequest, student: Student) -> HttpResponse:
    """Without a name, it is only covered."""
    if (to := posted.Passing.read(request)["to"]) is None:
        passing.put_down(student)
    else:
        passing.take_at_table(passing.named(student, to))
    return done()


@student_view
def group(request: HttpRequest, student: Student) -> HttpResponse:
    """Who is on the device. A latecomer is added here, and a wrong name taken off."""
    session = student.session
    if not student.may_share:
        return redirect("play")
    if request.method == "POST":
        form = posted.Group(request.POST)
        if leaver := form.cleaned_data.get("leave"):
            _leave(passing.named(student, leaver))
        else:
            device_groups.add(arrival.still_open(session), form.names(session), student.token)
            personal.forget_on(request)
        return redirect("group")
    members = device_groups.on_device(session, student.token)
    context = {
        "student": student,
        "session": session,
        "group": members,
        "listed": missing(session, session.students.all()),
        "away": [one for one in arrival.away(session) if one not in members],
    }
    return render(request, "facilitation/group.html", context)


def _leave(student: Student) -> None:
    if passing.group_of(student).count() < 2:
        raise Refused("not_allowed")
    enrolment.give_up_device(student)
