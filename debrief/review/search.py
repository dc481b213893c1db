"""Searching what students typed and did, across all of a teacher's sessions."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar

from django import forms
from django.db.models import JSONField, Model, Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, Concat
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from debrief.models import Answer, ClassOpinion
from debrief.reflection import opinion
from debrief.review import index
from debrief.review.matching import holding, terms
from debrief.review.sittings import Sittings
from debrief.review.story import passages
from facilitation.guards.access import teacher_view
from facilitation.models import Entry, Round, Session, Student, Table, Teacher
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names
from facilitation.values.modes import JOINED
from games.registry import GAMES

MOST_HITS = 100
#: A common word then fills the page without a search through every year.
ROUNDS_AT_A_TIME = 25
KINDS = {
    "": _("All that students wrote"),
    "chat": _("Table chat"),
    "said": _("Statements and proposals"),
    "answer": _("Debrief answers"),
    "move": pgettext_lazy("kind of search result", "Moves"),
    "teacher": _("The teacher’s interventions"),
}
ENTRIES = {
    "": ~Q(text="") & ~Q(kind="note"),
    "chat": Q(kind="chat"),
    "said": Q(kind="move") & (~Q(text="") | Q(json__has_key="step")),
    "move": Q(kind="move"),
    "teacher": Q(json__deed__by="teacher") & ~Q(kind="start"),
}
Row = TypeVar("Row", bound=Model)


class SearchForm(forms.Form):
    q = forms.CharField(
        label=_("Written words"),
        required=False,
        max_length=100,
        widget=forms.TextInput({"placeholder": _("words, or a “whole phrase”")}),
    )
    student = forms.CharField(label=_("Student"), required=False, max_length=60)
    game = forms.ChoiceField(
        label=_("Game"),
        required=False,
        choices=[("", _("All games")), *((game.id, game.name) for game in GAMES.values())],
    )
    kind = forms.ChoiceField(label=_("Kind"), required=False, choices=list(KINDS.items()))
    session = forms.IntegerField(required=False, widget=forms.HiddenInput, max_value=2**62)
    highlighted = forms.BooleanField(label=_("Only highlights"), required=False)


@dataclass(frozen=True)
class Hit:
    at: datetime
    round: Round
    who: str
    context: str
    words: str
    link: str
    table: int | None = None


def find(teacher: Teacher, wanted: SearchForm) -> list[Hit]:
    """The hits of the newest rounds, and one more than `MOST_HITS` if there are more."""
    asked = wanted.cleaned_data
    sessions = Session.objects.taught_by(teacher)
    if asked["session"]:
        sessions = sessions.filter(pk=asked["session"])
    else:
        sessions = index.may_hold(sessions, terms(asked["q"]))
    rounds = Round.objects.filter(session__in=sessions, game_id__in=GAMES)
    if asked["game"]:
        rounds = rounds.filter(game_id=asked["game"])
    newest_first = list(rounds.order_by("-pk").values_list("pk", flat=True))
    hits: list[Hit] = []
    for first in range(0, len(newest_first), ROUNDS_AT_A_TIME):
        hits += _find_in(newest_first[first : first + ROUNDS_AT_A_TIME], asked)
        if len(hits) > MOST_HITS:
            break
    return sorted(hits, key=lambda hit: hit.at, reverse=True)[: MOST_HITS + 1]


def _find_in(rounds: list[int], asked: dict[str, Any]) -> list[Hit]:
    common = Q(highlight__isnull=False) if asked["highlighted"] else Q()
    if name := asked["student"]:
        students = Student.objects.filter(session__rounds__in=rounds)
        common &= Q(
            student__in=holding(students, "name", name) | holding(students, "partner", name)
        )
    hits, kind = [], asked["kind"]
    if kind in ENTRIES:
        entries = Entry.objects.filter(common, table__round__in=rounds, told=True)
        if kind or not asked["highlighted"]:
            entries = entries.alias(json=Cast("data", JSONField())).filter(ENTRIES[kind])
        hits += _from_tables(list(_newest(holding(entries, "text", asked["q"]))))
    if kind in ("", "answer"):
        given = Answer.objects.given().filter(common, round__in=rounds)
        words = Concat("text", Value(" "), "choice_label", output_field=TextField())
        answers = holding(given.alias(words=words), "words", asked["q"])
        hits += map(_from_answer, _newest(answers.prefetch_related("student", "round__session")))
    if kind in ("", "said") and not common:
        hits += _from_hands(rounds, asked["q"])
    return hits


def _newest(rows: QuerySet[Row]) -> QuerySet[Row]:
    return rows.order_by("-pk")[: MOST_HITS + 1]


def _from_tables(entries: list[Entry]) -> list[Hit]:
    tables = Table.objects.select_related("round__session").in_bulk({e.table_id for e in entries})
    students = Names.of(Student.objects.filter(tables__in=tables))
    scenes = {
        pk: Scene.of(table, Names(students | Names.of((), table.round.session)))
        for pk, table in tables.items()
    }
    return [
        Hit(
            entry.at,
            tables[entry.table_id].round,
            students[entry.student_id] if entry.student_id else "",
            " ".join(one.sentence for one in passage.told),
            entry.text,
            f"{reverse('transcript', args=[entry.table_id])}#line-{entry.seq}",
            entry.table_id,
        )
        for entry in entries
        for passage in passages([entry], scenes[entry.table_id])
    ]


def _from_hands(rounds: list[int], words: str) -> Iterator[Hit]:
    """A class's statement is the session's, and counts as said in its last round of hands."""
    sessions = Round.objects.filter(pk__in=rounds).values("session")
    stated = ClassOpinion.objects.filter(session__in=sessions).exclude(words="")
    for held in holding(stated, "words", words):
        round_ = held.session.rounds.exclude(mode__in=JOINED).last()
        if round_ and round_.pk in rounds:
            link, asked = reverse("review", args=[held.session_id]), opinion.worded(held.statement)
            yield Hit(round_.started_at, round_, "", asked, held.words, link)


def _from_answer(answer: Answer) -> Hit:
    link = f"{reverse('student_transcript', args=[answer.student_id])}#answer-{answer.pk}"
    words = "\n".join(filter(None, (answer.choice_label, answer.text)))
    who = answer.student.label
    return Hit(answer.updated_at, answer.round, who, answer.prompt, words, link, answer.table_id)


@teacher_view
def search(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = SearchForm(request.GET)
    hits = find(teacher, form) if form.is_valid() and form.data else None
    within = (
        Session.objects.taught_by(teacher).filter(pk=form.cleaned_data.get("session") or 0).first()
    )
    context = {
        "form": form,
        "hits": hits,
        "most": MOST_HITS,
        "session": within,
        "sittings": Sittings({hit.round.pk for hit in hits or ()}),
    }
    return render(request, "debrief/review/search.html", context)
