import sys
from collections.abc import Iterable
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from facilitation.accounts.links import UNCLAIMED_NAME
from facilitation.models import Teacher
from facilitation.plumbing import typed
from facilitation.plumbing.folding import strict

PASSWORD_HINT = _("At least 10 characters. A few unrelated words are easy to remember.")


def _names(teachers: Iterable[Teacher]) -> list[str]:
    return [teacher.username for teacher in teachers]


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("This name and this password do not belong together."),
    }

    def clean_username(self) -> str:
        """A phone and a laptop type different apostrophes."""
        name: str = self.cleaned_data["username"]
        alike = [one for one in _names(Teacher.objects.all()) if strict(one) == strict(name)]
        return alike[0] if len(alike) == 1 else name


class LanguageForm(forms.Form):
    language = forms.ChoiceField(choices=settings.LANGUAGES)


class RemovalForm(forms.Form):
    confirmed = forms.BooleanField()


class InviteForm(forms.ModelForm[Teacher]):
    class Meta:
        model = Teacher
        fields = ["username"]
        field_classes = {"username": auth_forms.UsernameField}

    def clean_username(self) -> str:
        name = typed.one_line(self.cleaned_data["username"], sys.maxsize)
        if not name:
            raise forms.ValidationError(self.fields["username"].error_messages["required"])
        # Compared here, because SQLite knows the case of English letters only.
        others = _names(Teacher.objects.exclude(pk=self.instance.pk))
        if strict(name).casefold() in {strict(other).casefold() for other in others}:
            raise forms.ValidationError(_("A teacher with this name already exists."))
        return name

    def save(self, commit: bool = True) -> Teacher:
        if not self.instance.password:
            self.instance.set_unusable_password()
        return super().save(commit)


class WelcomeForm(InviteForm):
    """The name and password of whoever holds a one-time link."""

    password1 = forms.CharField(
        label=_("Password"),
        help_text=PASSWORD_HINT,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    password2 = forms.CharField(
        label=_("The same password again"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = _("You sign in with this name.")
        if self.instance.username == UNCLAIMED_NAME:
            self.initial["username"] = ""

    def clean_password1(self) -> str:
        password: str = self.cleaned_data["password1"]
        validate_password(password)
        return password

    def clean_password2(self) -> str:
        repeated: str = self.cleaned_data["password2"]
        if repeated != self.data.get("password1"):
            raise forms.ValidationError(_("The two passwords are not the same."))
        return repeated

    def save(self, commit: bool = True) -> Teacher:
        self.instance.set_password(self.cleaned_data["password1"])
        return super().save(commit)


class PasswordChangeForm(auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["old_password"].widget.attrs["autofocus"]
        self.fields["new_password1"].help_text = PASSWORD_HINT
        self.fields["new_password2"].help_text = ""
        self.fields["new_password2"].label = _("The same password again")
