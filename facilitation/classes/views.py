"""A class's own page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from facilitation.classes import lessons
from facilitation.classes.guards import class_view
from facilitation.models import SchoolClass


@class_view
def page(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    context = {
        "school_class": school_class,
        "members": lessons.members_of(school_class),
        "sessions": list(school_class.sessions.all()),
    }
    return render(request, "facilitation/classes/class.html", context)
