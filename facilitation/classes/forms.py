"""What the forms of a class, of a member and of a personal code may hold."""

from typing import Any

from django import forms
from django.conf import settings

from facilitation.plumbing.forms import Posted, Switch, Words


class _Ticked(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> set[str]:
        return set(value or ())


class CodeForm(Posted):
    code = forms.CharField(max_length=100)
    remember = forms.BooleanField(required=False)


class NewClassForm(Posted):
    name = Words()
    session = forms.IntegerField(min_value=1, max_value=2**31)


class ClassForm(Posted):
    name = Words()
    colleagues = _Ticked(required=False)


class ChangesForm(Posted):
    names = Words()
    #: For each new name, "its place:member's id" if it is a member under another name.
    was = _Ticked(required=False)
    #: Names the changes that the teacher saw.
    seen = Words()
    #: A menu was changed, and the changes are to be shown again.
    changed = Words()


class MemberForm(Posted):
    name = Words()
    reading_support = Switch()
    language = forms.ChoiceField(choices=settings.LANGUAGES)
    apart = _Ticked(required=False)


class LinkForm(Posted):
    student = forms.IntegerField(min_value=1, max_value=2**31)
    #: With none, they become a new member.
    member = forms.IntegerField(min_value=1, max_value=2**31)
