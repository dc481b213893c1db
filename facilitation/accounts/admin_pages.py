"""What only an admin may do: look after colleagues' accounts, and take a backup."""

import io
from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from facilitation.accounts import links
from facilitation.accounts.forms import InviteForm, RemovalForm
from facilitation.backup import files
from facilitation.classes import ending
from facilitation.classroom import erasure
from facilitation.models import Teacher
from facilitation.plumbing import addresses
from facilitation.plumbing.heavy import heavy

View = Callable[..., HttpResponse]


def admin_only(view: View) -> View:
    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not cast("Teacher", request.user).is_admin:
            raise PermissionDenied
        return view(request, **kwargs)

    return guarded


def colleague_of(request: HttpRequest, teacher_id: int) -> Teacher:
    return get_object_or_404(Teacher.objects.exclude(pk=request.user.pk or 0), pk=teacher_id)


@admin_only
def colleagues(request: HttpRequest) -> HttpResponse:
    form = InviteForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect("colleague", form.save().pk)
    form.fields["username"].widget.attrs["autocomplete"] = "off"
    context = {"form": form, "colleagues": Teacher.objects.exclude(pk=request.user.pk or 0)}
    return render(request, "facilitation/accounts/colleagues.html", context)


@admin_only
@require_safe
def colleague(request: HttpRequest, teacher_id: int) -> HttpResponse:
    teacher = colleague_of(request, teacher_id)
    link = ""
    if not teacher.has_usable_password():
        link = addresses.join_origins(request)[0] + links.path_for(teacher)
    days = settings.PASSWORD_RESET_TIMEOUT // (24 * 60 * 60)
    context = {"colleague": teacher, "link": link, "days": days}
    return render(request, "facilitation/accounts/colleague.html", context)


@admin_only
@require_POST
def reset_colleague(request: HttpRequest, teacher_id: int) -> HttpResponse:
    """The old password, every sign-in and every earlier link stop working."""
    teacher = colleague_of(request, teacher_id)
    teacher.set_unusable_password()
    teacher.save(update_fields=["password"])
    return redirect("colleague", teacher.pk)


@admin_only
@require_POST
def remove_colleague(request: HttpRequest, teacher_id: int) -> HttpResponse:
    teacher = colleague_of(request, teacher_id)
    if not RemovalForm(request.POST).is_valid():
        return redirect("colleague", teacher.pk)
    # A cascade would leave live screens open, and the students' words in the write-ahead log.
    for session in teacher.sessions.all():
        erasure.delete_session(session)
    for school_class in teacher.classes.all():
        ending.delete(school_class)
    teacher.delete()
    messages.success(request, _("The account of %(name)s is deleted.") % {"name": teacher})
    return redirect("colleagues")


@heavy
@admin_only
@require_POST
def download_backup(request: HttpRequest) -> HttpResponse:
    packed = io.BytesIO()
    files.write(packed)
    response = HttpResponse(packed.getvalue(), content_type="application/octet-stream")
    response["Content-Disposition"] = str(content_disposition_header(True, files.dated_name()))
    return response
