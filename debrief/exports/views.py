from collections.abc import Callable
from dataclasses import dataclass

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from debrief.exports import documents, sheets
from debrief.exports.findings import findings
from debrief.exports.forms import ExportForm
from debrief.exports.pseudonyms import Pseudonyms
from debrief.exports.report import Report, report
from facilitation.guards.access import session_view
from facilitation.models import Session
from facilitation.plumbing.folding import generous
from facilitation.plumbing.heavy import heavy
from games.words import N_

OFFICE = "application/vnd.openxmlformats-officedocument"


@dataclass(frozen=True)
class Format:
    label: str
    content_type: str
    write: Callable[[Report], bytes]


def as_json(whole: Report) -> bytes:
    return msgspec.json.format(msgspec.json.encode(whole), indent=1)


FORMATS = {
    "html": Format(
        N_("Web page, to print or save as PDF"), "text/html; charset=utf-8", documents.as_html
    ),
    "docx": Format(N_("Word (DOCX)"), f"{OFFICE}.wordprocessingml.document", documents.as_docx),
    "xlsx": Format(N_("Excel (XLSX)"), f"{OFFICE}.spreadsheetml.sheet", sheets.as_xlsx),
    "csv": Format(N_("Table (CSV)"), "text/csv; charset=utf-8", sheets.as_csv),
    "json": Format(N_("Data with the game records (JSON)"), "application/json", as_json),
}


@heavy
@require_safe
@session_view
def check_names(request: HttpRequest, session: Session) -> HttpResponse:
    pseudonyms = Pseudonyms(list(session.students.all()), session.all_names())
    # Making the report takes every text past the pseudonyms, just as the download will.
    report(session, notes=True, pseudonyms=pseudonyms)
    names = {name for names in pseudonyms.people.values() for name in names if name}
    context = {
        "session": session,
        "found": findings(pseudonyms),
        "formats": FORMATS,
        "names": sorted(names, key=generous),
    }
    return render(request, "debrief/exports/names.html", context)


@heavy
@require_http_methods(["GET", "HEAD", "POST"])
@session_view
def export(request: HttpRequest, session: Session) -> HttpResponse:
    """A POST brings the teacher's decisions, whose words must stay out of addresses and logs."""
    form = ExportForm(request.POST or request.GET)
    if not form.is_valid() or (ending := form.cleaned_data["format"]) not in FORMATS:
        raise Http404
    pseudonyms = None
    if form.cleaned_data["pseudonyms"]:
        pseudonyms = Pseudonyms(list(session.students.all()), session.all_names(), form.decisions)
    whole = report(session, notes=form.cleaned_data["notes"], pseudonyms=pseudonyms)
    name = f"{whole.date}-{slugify(whole.title, allow_unicode=True) or 'peacetable'}.{ending}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(FORMATS[ending].write(whole), FORMATS[ending].content_type, headers=headers)
