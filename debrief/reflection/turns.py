"""The debrief on a device that a group passes round: one student after another.

A name proves nothing, so what a student has written closes on that device once they pass it on.
"""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from debrief.reflection import opinion
from debrief.reflection.forms import OpinionForm
from debrief.reflection.journey import debriefed_table, may_begin
from facilitation.classroom import posted
from facilitation.guards.access import student_view
from facilitation.models import Student, Table
from facilitation.plumbing.refusals import Refused
from facilitation.tables import passing

_TURN = "debrief"


def _turn_of(student: Student) -> str:
    """A turn ends by itself when the next game begins."""
    return f"{_TURN}:{student.table_id}"


def may_write(student: Student) -> bool:
    return not student.passes or student.turn.startswith(_TURN)


def may_read(student: Student, round_id: int, table: Table | None) -> bool:
    if not student.passes:
        return True
    return student.turn == _turn_of(student) and not _is_closed(student, round_id, table)


def may_read_all(student: Student) -> bool:
    """On a group's device, only when the teacher has opened it for them."""
    return not student.passes or (student.turn == _turn_of(student) and not student.passed_at)


def _is_closed(student: Student, round_id: int, table: Table | None) -> bool:
    """One who passed the device on with nothing written may begin again."""
    if student.passed_at is None:
        return False
    reflection = student.reflections.filter(round=round_id, table=table).first()
    if reflection and reflection.active_at and reflection.active_at > student.passed_at:
        return False
    written = student.answers.given().filter(round=round_id, table=table).exists()
    return written or bool(reflection and reflection.finished_at)


def pass_on(student: Student, round_id: int) -> HttpResponse:
    passing.put_down(student)
    return redirect("debrief_turn", round_id)


@student_view
def cover(request: HttpRequest, student: Student, round_id: int) -> HttpResponse:
    """Says who is next, and shows nothing that anyone wrote."""
    round_ = get_object_or_404(student.session.rounds, pk=round_id)
    tables = {one: debriefed_table(one, round_id) for one in passing.group_of(student)}
    posting = request.method == "POST"
    if not student.passes or (not posting and may_read(student, round_id, tables[student])):
        return redirect("debrief", round_id)
    ready = [one for one, table in tables.items() if may_begin(one, round_, table)]
    if not ready:
        return redirect("play")
    waiting = [one for one in ready if not _is_closed(one, round_id, tables[one])]
    if posting:
        if (to := posted.Passing.read(request)["to"]) is None:
            return pass_on(student, round_id)
        taker = passing.named(student, to)
        if taker not in waiting:
            raise Refused("closed", _("These answers are closed. Your teacher can open them."))
        passing.take(taker, _turn_of(taker))
        return redirect("debrief", round_id)
    context = {
        "student": student,
        "round": round_,
        "waiting": passing.after(student, waiting),
        "closed": [one for one in ready if one not in waiting],
    }
    return render(request, "debrief/reflection/turn.html", context)


def first_opinions(request: HttpRequest, student: Student) -> HttpResponse:
    """Each is asked once, so that nobody can change another's answer."""
    group = filter(opinion.is_before, passing.group_of(student))
    unasked = [one for one in group if not opinion.opinion_of(one).before]
    form, to = OpinionForm(request.POST).cleaned_data, posted.Passing.read(request)["to"]
    for one in [one for one in unasked if one.pk == to and form.get("opinion")]:
        opinion.record(one, form["opinion"], before=True, asked=form["asked"])
        unasked.remove(one)
    context = {**opinion.question(student), "asking": unasked[0] if unasked else None}
    return render(request, "debrief/reflection/opinion_in_turn.html", context)
