"""What the forms of a class, of a member and of a personal code may hold."""

from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest


class _Form(forms.Form):
    @classmethod
    def read(cls, request: HttpRequest) -> dict[str, Any]:
        """A field that is missing or unfit is None."""
        form = cls(request.POST)
        form.is_valid()
        return dict.fromkeys(form.fields) | form.cleaned_data


class _Ticked(forms.Field):
    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> set[str]:
        return set(value or ())


class CodeForm(_Form):
    code = forms.CharField(max_length=100)
    remember = forms.BooleanField(required=False)


class NewClassForm(_Form):
    name = forms.Field()
    session = forms.IntegerField(min_value=1, max_value=2**31)


class ClassForm(_Form):
    name = forms.Field()
    colleagues = _Ticked(required=False)


class ChangesForm(_Form):
    names = forms.Field()
    #: For each new name, "its place:member's id" if it is a member under another name.
    was = _Ticked(required=False)
    #: Names the changes that the teacher saw.
    seen = forms.Field()
    #: A menu was changed, and the changes are to be shown again.
    changed = forms.Field()


class MemberForm(_Form):
    name = forms.Field()
    reading_support = forms.TypedChoiceField(choices={"0": "", "1": ""}, coerce="1".__eq__)
    language = forms.ChoiceField(choices=settings.LANGUAGES)
    apart = _Ticked(required=False)


class LinkForm(_Form):
    student = forms.IntegerField(min_value=1, max_value=2**31)
    #: With none, they become a new member.
    member = forms.IntegerField(min_value=1, max_value=2**31)
