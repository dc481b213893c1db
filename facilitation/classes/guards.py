"""Fetching a class or one of its members for a request, if it comes from their teacher."""

from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from facilitation.guards.access import View, teacher_view
from facilitation.models import Member, SchoolClass, Teacher


def class_view(view: View) -> View:
    """Calls `view(request, school_class, ...)` for a route with `class_id`, for its teachers."""

    @teacher_view
    @wraps(view)
    def guarded(
        request: HttpRequest, teacher: Teacher, class_id: int, **route: Any
    ) -> HttpResponse:
        school_class = get_object_or_404(SchoolClass.objects.taught_by(teacher), pk=class_id)
        try:
            return view(request, school_class, **route)
        except (SchoolClass.DoesNotExist, Member.DoesNotExist) as gone:
            raise Http404 from gone

    return guarded


def class_member_view(view: View) -> View:
    """Calls `view(request, member, ...)` for a route with `class_id` and `member_id`."""

    @class_view
    @wraps(view)
    def guarded(
        request: HttpRequest, school_class: SchoolClass, member_id: int, **route: Any
    ) -> HttpResponse:
        return view(request, school_class.members.get(pk=member_id), **route)

    return guarded
