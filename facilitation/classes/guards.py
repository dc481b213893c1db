"""Fetching a class or one of its members for a request, if it may have them."""

from functools import wraps
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import translation
from django.views.decorators.cache import never_cache

from facilitation.guards import personal
from facilitation.guards.access import PLAIN, View, teacher_view
from facilitation.models import Member, SchoolClass, Teacher
from facilitation.plumbing import language
from facilitation.plumbing.refusals import Refused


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


def personal_view(view: View) -> View:
    """Calls `view(request, member, ...)` in their language, on the device that has their code."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponse:
        if (member := personal.member_on(request)) is None:
            return redirect("my_lessons")
        try:
            with translation.override(member.language or language.current()):
                return view(request, member, **route)
        except ObjectDoesNotExist as gone:
            raise Http404 from gone
        except Refused as refused:
            return HttpResponse(refused.message, status=422, content_type=PLAIN)

    return guarded
