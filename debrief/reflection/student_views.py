"""A student's debrief: its phases, its drafts, and the finished whole."""

from collections import defaultdict

from django.core.exceptions import PermissionDenied
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from debrief.models import Answer, Reflection
from debrief.models.reflection import ANSWER_LENGTH
from debrief.reflection import answers, opinion
from debrief.reflection.answers import Draft, Ticket
from debrief.reflection.journey import Journey, may_begin, newest_table
from debrief.reflection.parts import Phase, Task
from debrief.reflection.phases import PHASES
from facilitation import typed
from facilitation.access import done, number_in, reloading, student_view
from facilitation.models import Student, Table
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names
from facilitation.tables.telling import tell


def _chosen_table(request: HttpRequest, student: Student, round_id: int) -> Table | None:
    """`?table=` picks an earlier game of the same round."""
    if chosen := number_in(request.GET, "table"):
        return get_object_or_404(student.tables, round=round_id, pk=chosen)
    return newest_table(student, round_id)


def _reflection(student: Student, round_id: int) -> Reflection | None:
    return student.reflections.filter(round=round_id, table=newest_table(student, round_id)).first()


@student_view
def resume(request: HttpRequest, student: Student, round_id: int) -> HttpResponse:
    reflection = _reflection(student, round_id)
    if reflection and reflection.finished_at:
        return redirect("my_debriefs")
    return redirect("debrief_phase", round_id, reflection.phase if reflection else "role")


@student_view
def reflect(request: HttpRequest, student: Student, round_id: int, phase: Phase) -> HttpResponse:
    round_ = get_object_or_404(student.session.rounds, pk=round_id)
    if phase not in PHASES:
        raise Http404
    if request.method == "POST":
        _keep(request.POST, student)
    table = _chosen_table(request, student, round_id)
    if not may_begin(student, round_, table):
        return redirect("play")
    query = f"?table={table.pk}" if table and "table" in request.GET else ""
    journey = Journey.of(student, round_, table)
    order, phases = list(PHASES), journey.phases
    later = [one for one in phases if order.index(one) > order.index(phase)]
    if request.method == "POST" and not later:
        _progress(journey, finished_at=timezone.now())
        return redirect("my_debriefs")
    if request.method == "POST" or phase not in phases:
        return redirect(reverse("debrief_phase", args=[round_id, later[0]]) + query)
    _progress(journey, phase=phase)
    given = {answer.key: answer for answer in student.answers.filter(round=round_, table=table)}
    parts = [
        (part, Ticket.of(journey.occasion, phase, place, part), given.get(part.key, Answer()))
        if isinstance(part, Task)
        else (part, None, None)
        for place, part in enumerate(journey.parts(phase))
    ]
    context = {
        "student": student,
        "round": round_,
        "journey": journey,
        "query": query,
        "phase": phase,
        "phases": {one: PHASES[one] for one in phases},
        "parts": parts,
        "last": not later,
        "clock": answers.clock(),
        "most": ANSWER_LENGTH,
        **(opinion.question(student) if not later else {}),
        **(_looking_back(table) if table and phase in ("role", "happened") else {}),
    }
    return render(request, "debrief/reflection/phase.html", context)


def _looking_back(table: Table) -> dict[str, object]:
    scene = Scene.of(table, Names.of(table.students.all()))
    lines = (entry.line for entry in table.entries.filter(told=True))
    told = [one for line in lines for one in tell(line, scene.snapshot, scene.names)]
    return {"scene": scene, "told": told}


def _progress(journey: Journey, **fields: object) -> None:
    occasion = journey.occasion
    occasion.student.reflections.update_or_create(
        round=occasion.round, table=occasion.table, defaults=fields
    )


@require_POST
@student_view
def save(request: HttpRequest, student: Student) -> HttpResponse:
    _keep(request.POST, student)
    return done()


def _keep(form: QueryDict, student: Student) -> None:
    """The fields of each task in the form end in the same suffix as its ticket."""
    for suffix in (name.removeprefix("ticket") for name in form if name.startswith("ticket")):
        try:
            ticket = Ticket.read(str(form[f"ticket{suffix}"]))
        except BadSignature:
            raise PermissionDenied from None
        if ticket.student != student.pk:
            raise PermissionDenied
        text = str(form.get(f"text{suffix}", "")).replace("\r\n", "\n")
        draft = Draft(
            typed.clean(text, ANSWER_LENGTH),
            str(form.get(f"choice{suffix}", "")),
            f"share{suffix}" in form,
            number_in(form, f"revision{suffix}"),
        )
        answers.save(ticket, draft)
        student.session.mark_used()
    if (value := number_in(form, "opinion")) in opinion.SCALE:
        opinion.record(student, value, before=False)


@student_view
def first_opinion(request: HttpRequest, student: Student) -> HttpResponse:
    """A part of the lobby. Once the student has played, it is too late to say what came before."""
    if not opinion.is_before(student):
        return done()
    if (value := number_in(request.POST, "opinion")) in opinion.SCALE:
        opinion.record(student, value, before=True)
    return render(request, "debrief/reflection/first_opinion.html", opinion.question(student))


@student_view
def mine(request: HttpRequest, student: Student) -> HttpResponse:
    if request.method == "POST":
        answers.stop_sharing(student, number_in(request.POST, "unshare"))
        return reloading()
    played = defaultdict(list)
    for round_id, table in (
        student.tables.filter(over=True).order_by("pk").values_list("round", "pk")
    ):
        played[round_id].append(table)
    context = {
        "student": student,
        "rounds": [
            (round_, _reflection(student, round_.pk), played[round_.pk])
            for round_ in student.session.rounds.all()
            if round_.debriefing or played[round_.pk]
        ],
        "answers": list(student.answers.given()),
        "feedback": student.notes.filter(feedback=True),
        "opinions": opinion.in_words(student.opinions.all()),
        "phases": PHASES,
    }
    return render(request, "debrief/reflection/mine.html", context)
