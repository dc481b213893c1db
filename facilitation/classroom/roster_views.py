"""The class list: read it, show what was read, and keep only the names."""

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from facilitation import typed
from facilitation.access import session_view
from facilitation.language import tr
from facilitation.models import Session
from facilitation.refusals import Refused
from facilitation.rosters import problems
from facilitation.rosters.reader import ClassList, read


@session_view
def roster(request: HttpRequest, session: Session) -> HttpResponse:
    """The file itself is never stored: each reading of it comes back as a form of its names."""
    pasted, problem = request.POST.get("pasted", "\n".join(session.roster)), ""
    readings: list[ClassList] = []
    others: list[ClassList] = []
    try:
        if "names" in request.POST:
            pasted = request.POST["names"]
            session.change(roster=_names(pasted))
            return redirect("session", session.pk)
        if request.method == "POST":
            file = request.FILES.get("file")
            data = (
                file.read() if isinstance(file, UploadedFile) else pasted.encode(errors="replace")
            )
            readings = read(data)
            others = _other_columns(data, readings)
    except problems.UnreadableError as error:
        problem = error.explain(tr)
    except Refused as refused:
        problem = refused.message
    context = {
        "session": session,
        "pasted": pasted,
        "readings": readings,
        "others": others,
        "problem": problem,
    }
    return render(request, "facilitation/roster.html", context)


def _other_columns(data: bytes, readings: list[ClassList]) -> list[ClassList]:
    try:
        every = read(data, every_column=True)
    except problems.UnreadableError:
        return []
    return [one for one in every if one.names not in [likely.names for likely in readings]]


def _names(text: str) -> list[str]:
    lines = [typed.one_line(line, problems.MAX_NAME_LENGTH) for line in text.splitlines()]
    if len(names := list(filter(None, lines))) > problems.MAX_NAMES:
        raise problems.UnreadableError(problems.TOO_MANY_NAMES, limit=problems.MAX_NAMES)
    return names
