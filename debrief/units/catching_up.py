"""Offering a missed lesson, and a student's way through it."""

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from debrief.models import CatchUp, Reflection
from debrief.plans import following
from debrief.units import missed, recap
from facilitation.classes import lessons, visits
from facilitation.classes.guards import class_view, personal_view
from facilitation.classroom import enrolment
from facilitation.guards import cookies
from facilitation.guards.access import number_in, student_view, student_with
from facilitation.models import Member, Round, SchoolClass, Session, Student
from facilitation.plumbing import language
from facilitation.plumbing.refusals import Refused
from facilitation.tables import attendance, rounds


class _OfferForm(forms.Form):
    withdraw = forms.BooleanField(required=False)


@require_POST
@class_view
def offer(request: HttpRequest, school_class: SchoolClass, session_id: int) -> HttpResponse:
    """To all who missed the session."""
    session = get_object_or_404(school_class.sessions, pk=session_id)
    form = _OfferForm(request.POST)
    if form.is_valid() and form.cleaned_data["withdraw"]:
        session.catch_ups.all().delete()
        return redirect("class", school_class.pk)
    every = missed.gaps(school_class, lessons.members_of(school_class))
    absent = [member for one in every if one.session == session for member in one.absent]
    offers = [CatchUp(member=member, session=session) for member in absent]
    CatchUp.objects.bulk_create(offers, ignore_conflicts=True)
    messages.success(
        request, _("The catch-up is ready. Students open it with their personal code.")
    )
    return redirect("class", school_class.pk)


def waiting_for(member: Member) -> list[Session]:
    """The sessions that the member has been offered, and has not worked through."""
    if not member.catch_ups.exists():
        return []
    return [one.session for one in missed.gaps(member.school_class, [member]) if one.offered][::-1]


@require_POST
@personal_view
def begin(request: HttpRequest, member: Member, session_id: int) -> HttpResponse:
    session = get_object_or_404(member.catch_ups, session=session_id).session
    seat = student_with(cookies.key_on(request))
    if seat and _is_in_class(seat):
        raise Refused("in_class", _("You are in a lesson on this device. Catch up after it."))
    with transaction.atomic():
        session = rounds.lock(session)
        if session not in waiting_for(member):
            raise Refused("caught_up", _("You have nothing left to catch up on in this lesson."))
        if _is_running(session):
            raise Refused("running", _("This lesson is still going on. Ask your teacher."))
        student = member.students.filter(session=session).first() or _enrol(member, session)
        return visits.visit(request, student, to="catch_up")


def _is_in_class(seat: Student) -> bool:
    """Taking another seat would leave their table waiting, or them out of the coming round."""
    session = seat.session
    if seat.catching_up or session.archived_at:
        return False
    if seat.table and not seat.table.over:
        return _is_running(session)
    return bool(session.planned) and session.active_at > timezone.now() - attendance.PATIENCE


def _is_running(session: Session) -> bool:
    """A game that nobody has touched for a while was only left open."""
    since = timezone.now() - attendance.PATIENCE
    return any(table.moved_at > since for table in rounds.unfinished(session))


def _enrol(member: Member, session: Session) -> Student:
    student = enrolment.enrol(
        session,
        member.name,
        member=member,
        catching_up=True,
        language=member.language or language.current(),
        reading_support=member.reading_support,
    )
    student.change(present_until=None)
    return student


def _next_round(student: Student) -> Round | None:
    """The first round of each game is to be caught up on."""
    done = Reflection.objects.filter(student=student).exclude(finished_at=None)
    finished = set(done.values_list("round__game_id", "round__reading"))
    taught = student.session.rounds.filter(rehearsal=False)
    return next((one for one in taught if (one.game_id, one.reading) not in finished), None)


@student_view
def watch(request: HttpRequest, student: Student) -> HttpResponse:
    """The briefing, and then with `?at=` the frames of the replay, counted from 1."""
    if not student.catching_up:
        return redirect("play")
    if (round_ := _next_round(student)) is None:
        return redirect("my_debriefs")
    table = recap.table_to_show(round_)
    frames = recap.frames(table) if table else []
    at = min(number_in(request.GET, "at"), len(frames))
    context = {
        "student": student,
        "round": round_,
        "plan": following.plans_by_round(student.session)[round_.number].worded(),
        "at": at,
        "count": len(frames),
        "frame": frames[at - 1] if at else None,
    }
    return render(request, "debrief/units/catch_up.html", context)
