"""A student's prompts and sources in the class's language, to read beside their own."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import translation

from debrief.declarations.parts import Phase, Task
from debrief.reflection import opinion, turns
from debrief.reflection.journey import OPINION, Journey, may_begin
from debrief.reflection.phases import PHASES
from debrief.reflection.student_views import chosen_table
from facilitation.guards.access import student_view
from facilitation.models import Student


@student_view
def page(
    request: HttpRequest, student: Student, round_id: int, phase: Phase, key: str
) -> HttpResponse:
    """Nothing in it can be answered, so the answers keep the student's own wording."""
    round_ = get_object_or_404(student.session.rounds, pk=round_id)
    table = chosen_table(request, student, round_id)
    if phase not in PHASES or not may_begin(student, round_, table):
        raise Http404
    if not turns.may_read(student, round_id, table):
        raise Http404
    with translation.override(student.session.spoken):
        journey = Journey.of(student, round_, table)
        if (stop := journey.find(phase, key)) is None:
            raise Http404
        context = {
            "lead": journey.step_out if phase == "role" else "",
            "parts": [(part, isinstance(part, Task)) for part in stop.page.parts],
            "plain": journey.occasion.plain,
            **(opinion.question(student) if stop.page is OPINION else {}),
        }
        return render(request, "debrief/reflection/beside.html", context)


@student_view
def statement(request: HttpRequest, student: Student) -> HttpResponse:
    with translation.override(student.session.spoken):
        return render(request, "debrief/reflection/beside.html", opinion.question(student))
