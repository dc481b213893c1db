"""A student's debrief: its phases, its drafts, and the finished whole."""

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from debrief.declarations.parts import Phase
from debrief.reflection import answers, opinion, pages, turns
from debrief.reflection.forms import OpinionForm, TaskForm, UnshareForm
from debrief.reflection.journey import Journey, Stop, debriefed_table, may_begin
from debrief.reflection.phases import PHASES
from facilitation.guards.access import done, holding, number_in, reloading, student_view
from facilitation.models import Student, Table


@student_view
def resume(request: HttpRequest, student: Student, round_id: int) -> HttpResponse:
    table = debriefed_table(student, round_id)
    if not turns.may_read(student, round_id, table):
        return redirect("debrief_turn", round_id)
    reflection = student.reflections.filter(round=round_id, table=table).first()
    if reflection and reflection.finished_at and turns.may_read_all(student):
        return redirect("my_debriefs")
    return redirect(
        reflection.address if reflection else reverse("debrief_phase", args=[round_id, "role"])
    )


@student_view
def reflect(
    request: HttpRequest, student: Student, round_id: int, phase: Phase, key: str = ""
) -> HttpResponse:
    round_ = get_object_or_404(student.session.rounds, pk=round_id)
    if phase not in PHASES:
        raise Http404
    if request.method == "POST":
        _keep(request.POST, student)
    table = chosen_table(request, student, round_id)
    if not may_begin(student, round_, table):
        return redirect("play")
    if not turns.may_read(student, round_id, table):
        return redirect("debrief_turn", round_id)
    if "pass" in request.POST:
        return turns.pass_on(student, round_id)
    journey = Journey.of(student, round_, table)
    stop, pinned = journey.find(phase, key), "table" in request.GET
    if stop is None:
        # The teacher has taken the page away, or the phase has none.
        nearest = journey.find(phase) or journey.find(journey.after(phase) or "next")
        return _go_to(journey, nearest, pinned=pinned)
    if request.method == "POST":
        return _go_to(journey, journey.onward(stop), pinned=pinned)
    _progress(
        journey,
        phase=phase,
        page="" if stop == journey.find(phase) else stop.page.key,
        step=journey.step_of(stop),
        steps=len(journey.path),
        deeper=stop.page.deeper,
    )
    return render(request, "debrief/reflection/phase.html", pages.phase_page(journey, phase, stop))


def chosen_table(request: HttpRequest, student: Student, round_id: int) -> Table | None:
    """`?table=` picks one game of the round."""
    if chosen := number_in(request.GET, "table"):
        return get_object_or_404(student.tables, round=round_id, pk=chosen)
    return debriefed_table(student, round_id)


def _go_to(journey: Journey, stop: Stop | None, *, pinned: bool) -> HttpResponse:
    occasion = journey.occasion
    if stop is None:
        _progress(journey, finished_at=timezone.now(), deeper=False)
        if occasion.student.passes:
            with holding(occasion.student) as student:
                return turns.pass_on(student, occasion.round.pk)
        return redirect("my_debriefs")
    several = pinned and occasion.student.tables.filter(round=occasion.round).count() > 1
    query = pages.query_for(occasion.table) if several else ""
    return redirect(pages.address(journey, stop) + query)


def _progress(journey: Journey, **fields: object) -> None:
    occasion = journey.occasion
    with holding(occasion.student) as student:
        student.reflections.update_or_create(
            round=occasion.round,
            table=occasion.table,
            defaults=fields | {"active_at": timezone.now()},
        )


@require_POST
@student_view
def save(request: HttpRequest, student: Student) -> HttpResponse:
    _keep(request.POST, student)
    return done()


def _keep(sent: QueryDict, student: Student) -> None:
    if not turns.may_write(student):
        return
    for form in TaskForm.all_in(sent):
        answers.save(form.ticket_of(student.pk), form.draft)
    _keep_opinion(OpinionForm(sent), student, before=False)


def _keep_opinion(form: OpinionForm, student: Student, *, before: bool) -> None:
    if value := form.cleaned_data.get("opinion"):
        opinion.record(student, value, before=before, asked=form.cleaned_data["asked"])


@student_view
def first_opinion(request: HttpRequest, student: Student) -> HttpResponse:
    """A part of the lobby. Once the student has played, it is too late to say what came before."""
    if not opinion.is_before(student):
        return done()
    if student.passes:
        return turns.first_opinions(request, student)
    _keep_opinion(OpinionForm(request.POST), student, before=True)
    return render(request, "debrief/reflection/first_opinion.html", opinion.question(student))


@student_view
def mine(request: HttpRequest, student: Student) -> HttpResponse:
    if not turns.may_read_all(student):
        last = student.session.rounds.last()
        return redirect("debrief_turn", last.pk) if last else redirect("play")
    if request.method == "POST":
        answers.stop_sharing(student, UnshareForm(request.POST).cleaned_data.get("unshare", 0))
        return reloading()
    if student.has_new_feedback:
        student.change(has_new_feedback=False)
    rounds = [(one, pages.chapters(student, one)) for one in student.session.rounds.all()]
    context = {
        "student": student,
        "rounds": [(round_, chapters) for round_, chapters in rounds if chapters],
        "feedback": student.notes.filter(feedback=True),
        "opinions": opinion.in_words(student.opinions.all()),
        "phases": PHASES,
    }
    return render(request, "debrief/reflection/mine.html", context)
