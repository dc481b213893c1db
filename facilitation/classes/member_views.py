"""What a teacher does about the members of a class."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from facilitation.classes import lessons, making, members
from facilitation.classes.forms import LinkForm, MemberForm
from facilitation.classes.guards import class_member_view, class_view
from facilitation.classroom import membership, posted
from facilitation.guards import personal
from facilitation.guards.access import number_in
from facilitation.models import Member, SchoolClass
from facilitation.plumbing import addresses


@class_member_view
def member(request: HttpRequest, member: Member) -> HttpResponse:
    if request.method == "POST":
        _edit(request, member)
        messages.success(request, _("Saved."))
        return redirect("class", member.school_class_id)
    students = membership.students_of(member).select_related("session")
    apart = set(member.apart.all())
    everyone = lessons.members_of(member.school_class, left=True)
    context = {
        "school_class": member.school_class,
        "member": member,
        "others": [one for one in everyone if one != member and (not one.left_at or one in apart)],
        "apart": apart,
        "students": list(students.order_by("-session__created_at")),
    }
    return render(request, "facilitation/classes/member.html", context)


@transaction.atomic
def _edit(request: HttpRequest, member: Member) -> None:
    form, school_class = MemberForm.read(request), member.school_class
    members.rename(member, form["name"])
    wanted = form["reading_support"], form["language"] or ""
    if wanted != (member.reading_support, member.language):
        member.reading_support, member.language = wanted
        member.save(update_fields=["reading_support", "language"])
        for student in membership.students_of(member).filter(session__archived_at=None):
            student.reading_support = None
            membership.inherit(student)
    others = school_class.members.exclude(pk=member.pk)
    apart = {one for one in others if str(one.pk) in form["apart"]}
    if apart != set(member.apart.all()):
        member.apart.set(apart)
        membership.sync_all_apart(school_class)


@require_POST
@class_member_view
def leave(request: HttpRequest, member: Member) -> HttpResponse:
    members.set_left(member, bool(posted.Switching.read(request)["on"]))
    return redirect("class_member", member.school_class_id, member.pk)


@require_POST
@class_member_view
def erase(request: HttpRequest, member: Member) -> HttpResponse:
    members.erase(member)
    messages.success(request, _("The student and everything they wrote have been erased."))
    return redirect("class", member.school_class_id)


@require_POST
@class_view
def place(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    form = LinkForm.read(request)
    students = making.people().filter(session__school_class=school_class)
    if student := students.filter(pk=form["student"] or 0).first():
        chosen = form["member"] and get_object_or_404(school_class.members, pk=form["member"])
        making.place(student, school_class, chosen)
    return redirect("class", school_class.pk)


@require_POST
@class_view
@transaction.atomic
def slips(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    """All of the class's, or that of `?member=`. Printing them again changes no code."""
    wanted = number_in(request.GET, "member")
    present = lessons.members_of(members.lock(school_class))
    chosen = [one for one in present if wanted in (0, one.pk)]
    printing = " ".join(one.code[:8] for one in chosen)
    # Sent again, the form names a printing that is already cancelled, and so cancels nothing.
    if posted.Slips.read(request)["replace"] == printing:
        personal.cancel_codes(Member.objects.filter(pk__in=[one.pk for one in chosen]))
        for one in chosen:
            one.refresh_from_db()
    context = {
        "school_class": school_class,
        "slips": [(one, personal.standing_code(one)) for one in chosen],
        "printing": " ".join(one.code[:8] for one in chosen),
        "origin": addresses.join_origins(request)[0],
    }
    return render(request, "facilitation/classes/slips.html", context)
