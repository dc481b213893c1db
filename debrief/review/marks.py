"""Highlights, private notes and feedback."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from debrief.models import Answer, Highlight, Note
from debrief.models.review import NOTE_LENGTH
from facilitation import typed
from facilitation.access import done, member_view, number_in, reloading, session_view, table_view
from facilitation.models import Entry, Session, Student, Table
from facilitation.refusals import Refused


@require_POST
@session_view
def highlight(request: HttpRequest, session: Session) -> HttpResponse:
    form = request.POST
    what: dict[str, Any]
    if "answer" in form:
        answers = Answer.objects.filter(round__session=session)
        what = {"answer": get_object_or_404(answers, pk=number_in(form, "answer"))}
    else:
        entries = Entry.objects.filter(table__round__session=session)
        what = {"entry": get_object_or_404(entries, pk=number_in(form, "entry"))}
    if number_in(form, "on"):
        Highlight.objects.get_or_create(session=session, **what)
    else:
        Highlight.objects.filter(**what).delete()
    return done()


def _write(request: HttpRequest, note: Note) -> HttpResponse:
    note.text = typed.clean(request.POST.get("text", ""), NOTE_LENGTH)
    if not note.text:
        raise Refused("no_text")
    note.save()
    note.session.mark_used()
    return reloading()


@require_POST
@table_view
def note_table(request: HttpRequest, table: Table) -> HttpResponse:
    return _write(request, Note(session=table.round.session, table=table))


@require_POST
@member_view
def note_student(request: HttpRequest, student: Student) -> HttpResponse:
    feedback = "feedback" in request.POST
    return _write(request, Note(session=student.session, student=student, feedback=feedback))


@require_POST
@session_view
def delete_note(request: HttpRequest, session: Session, note_id: int) -> HttpResponse:
    session.notes.filter(pk=note_id).delete()
    return reloading()
