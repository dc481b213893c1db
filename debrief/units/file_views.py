"""Downloading a unit, and importing one after a preview."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from debrief.marking import rubric
from debrief.plans.finding import ready_plans
from debrief.units import parcel, unpacking, views
from debrief.units.forms import UploadForm
from facilitation.guards.access import teacher_view
from facilitation.models import Teacher
from facilitation.plumbing.refusals import Refused


@teacher_view
def export(request: HttpRequest, teacher: Teacher, key: str) -> HttpResponse:
    unit = views.find(teacher, key)[0]
    try:
        content = parcel.write(unit, teacher)
    except Refused as refused:
        messages.error(request, refused.message)
        return redirect("unit", key)
    name = f"{slugify(unit.worded().title, allow_unicode=True) or 'peacetable'}.unit.json"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type="application/json", headers=headers)


@teacher_view
def take_in(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES)
    given = form.cleaned_data if form.is_valid() else {}
    if request.method != "POST":
        return redirect("units")
    if not (given.get("file") or given.get("content")):
        return views.listing(request, teacher, _("Choose a file first."))
    try:
        found = unpacking.read(given["file"].read() if given["file"] else given["content"].encode())
        if not given["file"]:
            own = found.store(teacher, with_rubric=given["rubric"])
            messages.success(request, _("The unit is imported."))
            return redirect("unit", own.pk)
    except Refused as refused:
        return views.listing(request, teacher, refused.message)
    context = {
        "found": found,
        "same_rubric": found.rubric == rubric.criteria_of(teacher),
        "has_rubric": bool(rubric.of(teacher).criteria),
        **views.described(found.unit, ready_plans() | found.plans),
    }
    return render(request, "debrief/units/preview.html", context)
