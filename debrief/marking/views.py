"""Marking a session's questions, and editing the rubric."""

from collections import Counter
from typing import cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from debrief.marking import forms, marks, questions, rubric
from debrief.marking.pile import pile
from debrief.marking.questions import Question
from debrief.models import Mark, Rubric
from debrief.reflection.answers import clock
from facilitation.guards.access import reloading, session_view, teacher_view
from facilitation.models import Session, Teacher
from facilitation.plumbing.refusals import Refused


@require_safe
@session_view
def choose(request: HttpRequest, session: Session) -> HttpResponse:
    given = Mark.objects.filter(task__round__session=session).select_related("task")
    context = {
        "session": session,
        "rounds": [(one, questions.markable(one)) for one in session.rounds.all()],
        "marked": Counter((m.task.round_id, m.task.key) for m in given if m.total is not None),
        "released": Counter((m.task.round_id, m.task.key) for m in given if m.released),
    }
    return render(request, "debrief/marking/choose.html", context)


def _question(request: HttpRequest, session: Session, round_id: int) -> Question:
    round_, form = get_object_or_404(session.rounds, pk=round_id), forms.QuestionForm(request.GET)
    if form.is_valid() and (found := questions.find(round_, form.cleaned_data["question"])):
        return found
    raise Refused(
        "unmarkable",
        _("Only written reasoning is marked: never a game’s result, an opinion or feelings."),
    )


@require_http_methods(["GET", "HEAD", "POST"])
@session_view
def mark(request: HttpRequest, session: Session, round_id: int) -> HttpResponse:
    teacher, question = cast(Teacher, request.user), _question(request, session, round_id)
    if request.method == "POST":
        given = marks.give(question, teacher, forms.MarkForm(request.POST).change)
        return JsonResponse({"released": given.released, "revision": given.revision})
    task, hidden = marks.task_of(question), "names" in request.GET
    criteria = marks.criteria_for(task, teacher)
    context = {
        "session": session,
        "question": question,
        "task": task,
        "criteria": criteria,
        "digest": rubric.digest(criteria),
        "outdated": criteria != rubric.criteria_of(teacher),
        "pile": pile(question, task, hidden=hidden),
        "hidden": hidden,
        "bank": rubric.of(teacher).comments,
        "clock": clock(),
    }
    return render(request, "debrief/marking/mark.html", context)


@require_POST
@session_view
def release(request: HttpRequest, session: Session, round_id: int) -> HttpResponse:
    """Or take the marks back, or delete them."""
    task = marks.task_of(_question(request, session, round_id))
    if task is None:
        raise Refused("unmarked", _("Nothing is marked yet."))
    match forms.ActionForm.read(request)["action"]:
        case "release":
            count = marks.release(task)
            said = ngettext("%(num)s mark was released.", "%(num)s marks were released.", count)
            messages.info(request, said % {"num": count})
        case "take_back":
            marks.take_back(task)
            messages.info(request, _("Students no longer see these marks."))
        case "clear":
            marks.clear(task)
    return reloading()


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_view
def edit_rubric(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    """`?next=` is the marking page to go back to."""
    back = request.GET.get("next", "")
    back = back if url_has_allowed_host_and_scheme(back, None) and back.startswith("/") else ""
    if request.method != "POST":
        context = {
            "back": back,
            "criteria": rubric.criteria_of(teacher),
            "most": rubric.MOST_CRITERIA,
            "bank": rubric.of(teacher).comments,
        }
        return render(request, "debrief/marking/rubric.html", context)
    form = forms.RubricForm(request.POST)
    bank = form.bank
    rubric.keep(teacher, rubric.shipped() if form.cleaned_data["shipped"] else form.criteria)
    Rubric.objects.filter(teacher=teacher).update(comments=bank)
    messages.info(request, _("Saved. Questions that already have marks keep their rubric."))
    return redirect(back or "rubric")


@require_POST
@teacher_view
def keep_comment(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    if not (comment := forms.CommentForm.read(request)["comment"].strip()):
        raise Refused("no_text")
    bank = forms.banked([*rubric.of(teacher).comments, comment])
    Rubric.objects.update_or_create(teacher=teacher, defaults={"comments": bank})
    return JsonResponse({"comments": bank})
