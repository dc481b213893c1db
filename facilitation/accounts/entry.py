"""The ways in: signing in, and following a one-time link."""

from typing import Any

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from facilitation.accounts import links
from facilitation.accounts.forms import SignInForm, WelcomeForm
from facilitation.guards import throttle
from facilitation.models import Teacher


def settle_in(response: HttpResponse, teacher: Teacher) -> HttpResponse:
    """Give a device on which the teacher has just signed in their language and their trust."""
    throttle.remember_device(response, teacher)
    if teacher.language:
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            teacher.language,
            max_age=settings.LANGUAGE_COOKIE_AGE,
            secure=settings.LANGUAGE_COOKIE_SECURE,
            samesite="Lax",
        )
    return response


class SignIn(LoginView):
    template_name = "facilitation/accounts/sign_in.html"
    form_class = SignInForm
    redirect_authenticated_user = True
    # FormView would also take a guess sent by PUT, past the throttle.
    http_method_names = ["get", "head", "post"]

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        claimed = Teacher.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists()
        return super().get_context_data(claimed=claimed, **kwargs)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if wait := throttle.PASSWORD.wait(request):
            # Unbound, since showing a bound form would try its password.
            form = SignInForm(request, initial={"username": self.get_form()["username"].data})
            context = self.get_context_data(form=form, refusal=throttle.wait_message(wait))
            return self.render_to_response(context, status=429)
        return super().post(request, *args, **kwargs)

    def form_invalid(self, form: Any) -> HttpResponse:
        throttle.PASSWORD.fail(self.request)
        return super().form_invalid(form)

    def form_valid(self, form: Any) -> HttpResponse:
        return settle_in(super().form_valid(form), form.get_user())


@require_http_methods(["GET", "HEAD", "POST"])
def welcome(request: HttpRequest, teacher_id: int, token: str) -> HttpResponse:
    teacher = links.teacher_for(teacher_id, token)
    if teacher is None:
        return render(request, "facilitation/accounts/spent_link.html", status=404)
    returning = teacher.last_login is not None
    form = WelcomeForm(request.POST if request.method == "POST" else None, instance=teacher)
    if form.is_valid():
        login(request, form.save())
        return settle_in(redirect(settings.LOGIN_REDIRECT_URL), teacher)
    context = {"form": form, "returning": returning}
    return render(request, "facilitation/accounts/welcome.html", context)
