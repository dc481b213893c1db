"""What a teacher does about one student."""

from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from facilitation import codes
from facilitation.classroom import enrolment, erasure, membership, merging, posted, seats
from facilitation.guards.access import done, member_view, number_in, session_view
from facilitation.models import Session, Student
from facilitation.plumbing.folding import strict
from facilitation.plumbing.language import isolated
from facilitation.plumbing.refusals import Refused
from facilitation.tables.rounds import lock

SWITCHES = ("muted", "removed", "wants_help", "distinct")


@member_view
def member(request: HttpRequest, student: Student) -> HttpResponse:
    if request.method == "POST":
        _edit(request, student)
        messages.success(request, _("Saved."))
        return redirect("member", student.pk)
    context = {
        "student": student,
        "others": student.session.students.exclude(pk=student.pk),
        "apart": set(student.apart.all()),
        "entry": enrolment.entry_of(student.session, student),
        "mergeable": _mergeable(student),
    }
    return render(request, "facilitation/member.html", context)


@transaction.atomic
def _edit(request: HttpRequest, student: Student) -> None:
    session, form = lock(student.session), posted.Member.read(request)
    student.refresh_from_db()
    generated, name = form["generate"] is not None, form["name"]
    if name is None and not generated:
        others = session.students.exclude(pk=student.pk)
        membership.keep_apart(student, (one for one in others if str(one.pk) in form["apart"]))
        return
    new = generated or strict(name) not in map(strict, (student.name, *session.roster))
    if new and form["entry"] == "ask" and enrolment.entry_of(session, student):
        raise Refused("whose_entry", _("First choose whose name is on the class list."))
    same_person = {"follows": True, "stays": False}.get(form["entry"])
    if generated:
        enrolment.give_generated_name(student, same_person is not False)
    else:
        enrolment.rename(student, name, form["partner"] or "", same_person=same_person)


@require_POST
@member_view
@transaction.atomic
def switch(request: HttpRequest, student: Student) -> HttpResponse:
    lock(student.session)
    student.refresh_from_db()
    form = posted.MemberSwitches.read(request)
    wanted = {name: form[name] for name in SWITCHES if form[name] is not None}
    if wanted.get("removed"):
        seats.leave(student)
        wanted["claim"] = ""
    student.change(**wanted)
    return redirect("member", student.pk) if form["return"] is not None else done()


def _mergeable(student: Student) -> QuerySet[Student]:
    people = student.session.students.filter(is_computer=False, is_teacher=False, removed=False)
    return people.exclude(pk=student.pk) if people.contains(student) else people.none()


@member_view
def merge(request: HttpRequest, student: Student) -> HttpResponse:
    """A GET says what merging with the student in `?with=` would do."""
    other_id = number_in(request.GET, "with")
    if not other_id or other_id in student.former_ids:
        return redirect("member", student.pk)
    other = get_object_or_404(_mergeable(student), pk=other_id)
    if request.method == "POST":
        kept = merging.merge(student, other)
        messages.success(
            request, _("The two are now one: %(name)s.") % {"name": isolated(kept.label)}
        )
        return redirect("session", kept.session_id)
    kept = merging.with_the_device(student, other)
    context = {
        "kept": kept,
        "double": other if kept == student else student,
        "named": merging.with_the_name(student.session, student, other),
    }
    return render(request, "facilitation/merge.html", context)


@require_POST
@member_view
def device_code(request: HttpRequest, student: Student) -> HttpResponse:
    return _slips(request, student.session, Student.objects.filter(pk=student.pk))


@require_POST
@session_view
def device_codes(request: HttpRequest, session: Session) -> HttpResponse:
    people = session.students.filter(removed=False, is_computer=False, is_teacher=False)
    return _slips(request, session, people)


@transaction.atomic
def _slips(request: HttpRequest, session: Session, wanted: QuerySet[Student]) -> HttpResponse:
    lock(session)
    students = list(wanted)

    def printing() -> str:
        return codes.digest(" ".join(student.device_code_seed for student in students))

    # Sent again, the form names a printing that is already cancelled, and so cancels nothing.
    cancels = posted.Slips.read(request)["replace"] == printing()
    code_for = enrolment.new_device_code if cancels else enrolment.standing_device_code
    context = {
        "session": session,
        "slips": [(student, code_for(student)) for student in students],
        "printing": printing(),
        "days": enrolment.DEVICE_CODE_LIFE.days,
    }
    return render(request, "facilitation/device_codes.html", context)


@require_POST
@member_view
def erase(request: HttpRequest, student: Student) -> HttpResponse:
    erasure.erase_student(student)
    messages.success(request, _("The student and everything they wrote have been erased."))
    return redirect("session", student.session_id)
