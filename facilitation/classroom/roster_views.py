"""The class list: read it, show what was read, and keep only the names."""

from collections.abc import Callable
from typing import Any, cast

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from facilitation.guards.access import session_view
from facilitation.models import Session, Teacher
from facilitation.plumbing import typed
from facilitation.plumbing.language import tr
from facilitation.plumbing.refusals import Refused
from facilitation.rosters import problems
from facilitation.rosters.decoding import OFFERED
from facilitation.rosters.forms import ListForm
from facilitation.rosters.preview import Preview, preview


@session_view
def roster(request: HttpRequest, session: Session) -> HttpResponse:
    if session.school_class_id:
        return redirect("class_list", session.school_class_id)

    def save(names: list[str]) -> HttpResponse:
        session.change(roster=names)
        return redirect("session", session.pk)

    return read_list(request, "facilitation/roster.html", session.roster, save, session=session)


def read_list(
    request: HttpRequest,
    template: str,
    names: list[str],
    save: Callable[[list[str]], HttpResponse],
    **context: object,
) -> HttpResponse:
    """The file itself is never stored: each reading of it comes back as a form of its names."""
    form = ListForm(request.POST, request.FILES)
    sent, checked, problem = form.sent(), None, ""
    try:
        if form.saves:
            sent["pasted"] = sent["names"]
            return save(names_in(sent["names"]))
        if request.method == "POST":
            checked = _preview(cast(Teacher, request.user), sent)
        else:
            sent["pasted"] = "\n".join(names)
    except problems.UnreadableError as error:
        problem = error.explain(tr)
    except Refused as refused:
        problem = refused.message
    context |= {
        "sent": sent,
        "preview": checked,
        "problem": problem,
        "encodings": OFFERED,
        "problems": problems,
    }
    return render(request, template, context)


def _preview(teacher: Teacher, sent: dict[str, Any]) -> Preview:
    checked = preview(sent, teacher.list_encoding)
    if sent["changed"] == "encoding" and sent["encoding"]:
        teacher.list_encoding = sent["encoding"]
        teacher.save(update_fields=["list_encoding"])
    return checked


def names_in(text: str) -> list[str]:
    lines = [typed.one_line(line, problems.MAX_NAME_LENGTH) for line in text.splitlines()]
    if len(names := list(filter(None, lines))) > problems.MAX_NAMES:
        raise problems.UnreadableError(problems.TOO_MANY_NAMES, limit=problems.MAX_NAMES)
    return names
