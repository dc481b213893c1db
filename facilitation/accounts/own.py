"""A teacher's own account, and everybody's language."""

from typing import cast

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views import i18n
from django.views.decorators.http import require_POST

from facilitation.accounts.forms import LanguageForm, PasswordChangeForm
from facilitation.guards import throttle
from facilitation.models import Teacher


@login_required
def account(request: HttpRequest) -> HttpResponse:
    teacher = cast("Teacher", request.user)
    form = PasswordChangeForm(teacher)
    refusal = ""
    if request.method == "POST" and (wait := throttle.PASSWORD.wait(request)):
        refusal = throttle.wait_message(wait)
    elif request.method == "POST":
        form = PasswordChangeForm(teacher, request.POST)
        if form.is_valid():
            update_session_auth_hash(request, form.save())
            messages.success(
                request, _("Your password is changed. Your other devices are signed out.")
            )
            return redirect("account")
        if form.has_error("old_password"):
            throttle.PASSWORD.fail(request)
    context = {"form": form, "refusal": refusal}
    status = 429 if refusal else 200
    return render(request, "facilitation/accounts/account.html", context, status=status)


@require_POST
def set_language(request: HttpRequest) -> HttpResponse:
    """The choice stays on this device. A teacher's also follows them to other devices."""
    form = LanguageForm(request.POST)
    if isinstance(request.user, Teacher) and form.is_valid():
        Teacher.objects.filter(pk=request.user.pk).update(**form.cleaned_data)
    return i18n.set_language(request)
