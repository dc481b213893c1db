"""Highlights, private notes and feedback."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from debrief.models import Answer, Highlight, Note
from debrief.models.review import NOTE_LENGTH
from debrief.sources.forms import TypedField
from facilitation.guards.access import done, member_view, reloading, session_view, table_view
from facilitation.models import Entry, Session, Student, Table
from facilitation.plumbing import typed
from facilitation.plumbing.forms import Pressed
from facilitation.plumbing.refusals import Refused


class _HighlightForm(forms.Form):
    answer = forms.IntegerField(required=False)
    entry = forms.IntegerField(required=False)
    on = forms.IntegerField(required=False)


class _NoteForm(forms.Form):
    text = TypedField(required=False)
    feedback = Pressed(required=False)


@require_POST
@session_view
def highlight(request: HttpRequest, session: Session) -> HttpResponse:
    form = _HighlightForm(request.POST)
    if not form.is_valid():
        raise Http404
    what: dict[str, Any]
    if answer := form.cleaned_data["answer"]:
        answers = Answer.objects.filter(round__session=session)
        what = {"answer": get_object_or_404(answers, pk=answer)}
    else:
        entries = Entry.objects.filter(table__round__session=session)
        what = {"entry": get_object_or_404(entries, pk=form.cleaned_data["entry"])}
    if form.cleaned_data["on"]:
        Highlight.objects.get_or_create(session=session, **what)
    else:
        Highlight.objects.filter(**what).delete()
    return done()


def _write(request: HttpRequest, note: Note) -> HttpResponse:
    form = _NoteForm(request.POST)
    if not form.is_valid() or not form.cleaned_data["text"]:
        raise Refused("no_text")
    note.text = typed.clean(form.cleaned_data["text"], NOTE_LENGTH)
    note.feedback = form.cleaned_data["feedback"] and note.student is not None
    note.save()
    if note.feedback and note.student:
        note.student.change(has_new_feedback=True)
    note.session.mark_used()
    return reloading()


@require_POST
@table_view
def note_table(request: HttpRequest, table: Table) -> HttpResponse:
    return _write(request, Note(session=table.round.session, table=table))


@require_POST
@member_view
def note_student(request: HttpRequest, student: Student) -> HttpResponse:
    return _write(request, Note(session=student.session, student=student))


@require_POST
@session_view
def delete_note(request: HttpRequest, session: Session, note_id: int) -> HttpResponse:
    session.notes.filter(pk=note_id).delete()
    settle_signs(session)
    return reloading()


def settle_signs(session: Session) -> None:
    """Nobody is told of feedback that is no longer there."""
    told = session.students.filter(has_new_feedback=True)
    for student in told.exclude(notes__feedback=True).exclude(marks__released=True):
        student.change(has_new_feedback=False)
