"""A teacher's classes, and each one's page and settings."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from facilitation.classes import ending, lessons, making
from facilitation.classes.forms import ClassForm, NewClassForm
from facilitation.classes.guards import class_view
from facilitation.classroom import membership, posted
from facilitation.guards.access import number_in, teacher_view
from facilitation.models import SchoolClass, Teacher


@teacher_view
def classes(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    if request.method == "POST":
        return _create(request, teacher)
    size = Count("members", filter=Q(members__left_at=None))
    taught = SchoolClass.objects.taught_by(teacher).select_related("owner").annotate(size=size)
    context = {
        "teacher": teacher,
        "classes": list(taught.order_by("name", "pk")),
        "sessions": list(making.classless(teacher)),
        "chosen": number_in(request.GET, "session"),
    }
    return render(request, "facilitation/classes/classes.html", context)


def _create(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = NewClassForm.read(request)
    name = making.class_name(form["name"])
    if not form["session"]:
        return redirect("class_list", teacher.classes.create(name=name).pk)
    session = get_object_or_404(teacher.sessions, pk=form["session"])
    return redirect("class", making.from_session(session, name).pk)


@class_view
def page(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    everyone = lessons.members_of(school_class, left=True)
    strays = making.people().filter(session__school_class=school_class, member=None)
    context = {
        "school_class": school_class,
        "members": [one for one in everyone if not one.left_at],
        "leavers": [one for one in everyone if one.left_at],
        "sessions": list(school_class.sessions.all()),
        "strays": list(strays.select_related("session")),
    }
    return render(request, "facilitation/classes/class.html", context)


@class_view
def configure(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    owns = school_class.owner_id == request.user.pk
    teachers = Teacher.objects.exclude(pk=school_class.owner_id)
    if request.method != "POST":
        context = {
            "school_class": school_class,
            "owns": owns,
            "teachers": teachers,
            "shared_with": set(school_class.colleagues.all()),
            "classless": list(making.classless(school_class.owner)) if owns else [],
            "lessons": school_class.sessions.count(),
        }
        return render(request, "facilitation/classes/settings.html", context)
    form = ClassForm.read(request)
    school_class.name = making.class_name(form["name"])
    with transaction.atomic():
        school_class.save(update_fields=["name"])
        school_class.mark_used()
        if owns:
            ticked = (one.pk for one in teachers if str(one.pk) in form["colleagues"])
            membership.set_colleagues(school_class, ticked)
    messages.success(request, _("Saved."))
    return redirect("class", school_class.pk)


@require_POST
@class_view
def take_in(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    if school_class.owner_id != request.user.pk:
        raise PermissionDenied
    wanted = NewClassForm.read(request)["session"] or 0
    if session := making.classless(school_class.owner).filter(pk=wanted).first():
        making.take_in(school_class, session)
    return redirect("class", school_class.pk)


@require_POST
@class_view
def archive(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    ending.archive(school_class, bool(posted.Switching.read(request)["on"]))
    return redirect("class", school_class.pk)


@require_POST
@class_view
def delete(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    if school_class.owner_id != request.user.pk:
        raise PermissionDenied
    ending.delete(school_class)
    messages.success(request, _("The class has been deleted, with all its lessons."))
    return redirect("classes")
