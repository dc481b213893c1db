"""A class's list. A newer one shows who comes and goes before anything changes."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from facilitation.classes import changes, lessons, members
from facilitation.classes.forms import ChangesForm
from facilitation.classes.guards import class_view
from facilitation.classroom.roster_views import names_in, read_list
from facilitation.models import SchoolClass
from facilitation.plumbing.language import tr
from facilitation.plumbing.refusals import Refused
from facilitation.rosters import problems

_PAGE = "facilitation/classes/list.html"


@class_view
def class_list(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    form = ChangesForm.read(request)

    @transaction.atomic
    def offer(names: list[str]) -> HttpResponse:
        if not names:
            raise Refused("no_names", _("The list has no names in it. Nothing has been changed."))
        is_first = not members.lock(school_class).members.exists()
        found = changes.compare(school_class, names, form["was"])
        if is_first or (form["seen"] == found.mark and not form["changed"]):
            changes.make(school_class, found)
            return redirect("class", school_class.pk)
        context = {"changes": found, "names": names, "preview": True, "problems": problems}
        return render(request, _PAGE, {"school_class": school_class, "problem": "", **context})

    if form["seen"]:
        try:
            return offer(names_in(form["names"]))
        except problems.UnreadableError as error:
            raise Refused("unreadable", error.explain(tr)) from error
    names = [one.name for one in lessons.members_of(school_class)]
    return read_list(request, _PAGE, names, offer, school_class=school_class)
