"""A class's gradebook and reports."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from debrief.exports.views import FORMATS
from debrief.marking import downloads
from debrief.marking.gradebook import STATES, gradebook_of
from debrief.marking.reports import reports
from debrief.models import Mark
from facilitation.classes.guards import class_member_view, class_view
from facilitation.classes.lessons import members_of
from facilitation.models import Member, SchoolClass
from facilitation.plumbing.heavy import heavy
from facilitation.plumbing.refusals import Refused

_WRITERS = {"csv": downloads.as_csv, "xlsx": downloads.as_xlsx}


@heavy
@require_safe
@class_view
def gradebook(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    book = gradebook_of(school_class)
    if not (ending := request.GET.get("format")):
        context = {
            "school_class": school_class,
            "book": book,
            "states": STATES,
            "sessions": list(school_class.sessions.all()),
        }
        return render(request, "debrief/marking/gradebook.html", context)
    if ending not in _WRITERS:
        raise Refused("format", _("The gradebook downloads as CSV or XLSX."))
    name = slugify(f"{_('Gradebook')} {school_class.name}", allow_unicode=True)
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.{ending}")}
    return HttpResponse(_WRITERS[ending](book), FORMATS[ending].content_type, headers=headers)


@heavy
@require_safe
@class_view
def class_reports(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    return _reports(request, school_class, members_of(school_class))


@require_safe
@class_member_view
def member_report(request: HttpRequest, member: Member) -> HttpResponse:
    return _reports(request, member.school_class, [member])


def _reports(
    request: HttpRequest, school_class: SchoolClass, members: Sequence[Member]
) -> HttpResponse:
    held = Mark.objects.filter(student__session__school_class=school_class, released=False)
    context = {
        "school_class": school_class,
        "reports": reports(school_class, members),
        "short": "short" in request.GET,
        "unreleased": any(one.total is not None for one in held.only("points")),
    }
    return render(request, "debrief/marking/reports.html", context)
