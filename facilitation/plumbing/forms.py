"""Reading what a page's buttons and fields send, where no form is drawn again with its errors."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpRequest

from facilitation.plumbing.refusals import Refused


class Posted(forms.Form):
    """A field that cannot be read counts as not sent, so that the others are not lost.

    With a `suffix` it reads one of several like groups of fields.
    """

    #: One unfit field refuses the whole: for a button, which has no typing to lose.
    strict = False

    def __init__(self, data: Mapping[str, Any], suffix: str = "") -> None:
        super().__init__(data)
        self.suffix = suffix
        self.full_clean()
        if self.strict and self.errors:
            raise Refused("malformed")

    @classmethod
    def read(cls, request: HttpRequest) -> dict[str, Any]:
        """A field that is unfit, or is required and missing, is None."""
        form = cls(request.POST)
        return dict.fromkeys(form.fields) | form.cleaned_data

    def add_prefix(self, field_name: str) -> str:
        return field_name + self.suffix

    def sent(self, name: str) -> bool:
        return self.add_prefix(name) in self.data


class Words(forms.Field):
    """Text as it came, for `typed` to clean: a `CharField` would drop it for a NUL."""

    def clean(self, value: object) -> str:
        return str(value or "")


class Switch(forms.TypedChoiceField):
    """True for "1", false for "0", and None when it was not sent."""

    def __init__(self) -> None:
        choices = [("0", "off"), ("1", "on")]
        super().__init__(choices=choices, coerce="1".__eq__, empty_value=None, required=False)


class Pressed(forms.BooleanField):
    """A button, which counts by its name and may have no value."""

    widget = forms.HiddenInput

    def to_python(self, value: object) -> bool:
        return value is not None
