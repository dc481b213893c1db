"""The pages that a teacher prints for the whole class."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation
from django.views.decorators.http import require_safe

from debrief import worksheet
from debrief.models import Questionnaire
from debrief.printing import take_home
from debrief.sources.shelf import Shelf
from debrief.sources.tasks import STYLESHEET
from facilitation.classroom import paper_tables
from facilitation.classroom.result_form import ResultForm
from facilitation.guards.access import session_view
from facilitation.models import Session
from facilitation.plumbing import language
from facilitation.plumbing.drawing import draw
from facilitation.plumbing.forms import Posted
from facilitation.plumbing.heavy import heavy
from facilitation.tables.snapshot import decode
from facilitation.values.modes import Mode
from games.groups import even_sizes

MOST_STUDENTS = 150


class _Wishes(Posted):
    students = forms.IntegerField(min_value=0, max_value=MOST_STUDENTS)
    #: A school may have kept the kits of an earlier lesson.
    no_kits = forms.BooleanField(required=False)
    round = forms.IntegerField(min_value=1, max_value=10_000)

    def class_size(self, session: Session) -> int:
        usual = min(paper_tables.class_size(session), MOST_STUDENTS)
        return int(self.cleaned_data.get("students", usual))


@heavy
@require_safe
@session_view
def for_groups(request: HttpRequest, session: Session) -> HttpResponse:
    """For each table in turn: its kit, the slip for its result, and its students' worksheets."""
    if not (round_ := paper_tables.paper_round(session)):
        return redirect("session", session.pk)
    translation.activate(language.for_paper(request))
    game, wishes, tables = round_.game, _Wishes(request.GET), list(round_.tables.all())
    snapshot, size = decode(game, tables[0].snapshot), wishes.class_size(session)
    plain = Questionnaire.of(session.pk).reading_support
    sheet = worksheet.contents(game, Shelf.of(session, game.id), played=True, plain=plain)
    pieces = {"scenario": round_.settings.get("scenario"), "table_view": snapshot.view()}
    context = {
        "session": session,
        "game": game,
        "students": size,
        "tables": list(zip(tables, even_sizes(size, len(tables))[::-1], strict=True)),
        "groups": paper_tables.named_groups(round_),
        "parts": ResultForm(snapshot).parts,
        "kit": ""
        if wishes.cleaned_data["no_kits"]
        else draw(f"{game.play.folder}/kit.html", game=game, **pieces),
        "worksheet": draw("debrief/printing/worksheet.html", **sheet),
        "stylesheets": sheet["stylesheets"],
    }
    return render(request, "debrief/printing/groups.html", context)


@heavy
@require_safe
@session_view
def to_take_home(request: HttpRequest, session: Session) -> HttpResponse:
    """Of the newest round, or of `?round=`."""
    wishes, rounds = _Wishes(request.GET), list(session.rounds.all())
    if not rounds:
        return redirect("session", session.pk)
    asked = wishes.cleaned_data.get("round")
    round_ = next((one for one in rounds if one.number == asked), rounds[-1])
    translation.activate(language.for_paper(request))
    size = wishes.class_size(session)
    sheets = take_home.sheets(round_, size)
    styles = [STYLESHEET, *(sheet.stylesheet for sheet in sheets), worksheet.STYLESHEET]
    context = {
        "session": session,
        "round": round_,
        "rounds": rounds,
        "sheets": sheets,
        "stylesheets": dict.fromkeys(filter(None, styles)),
        "students": None if Mode(round_.mode).needs_joining else size,
    }
    return render(request, "debrief/printing/take_home.html", context)
