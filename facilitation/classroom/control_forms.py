"""What the buttons of the wall and of a watched table send."""

from typing import Any

from django import forms
from django.http import HttpRequest

from facilitation.plumbing.refusals import Refused


class ButtonForm(forms.Form):
    @classmethod
    def read(cls, request: HttpRequest) -> dict[str, Any]:
        form = cls(request.POST)
        if not form.is_valid():
            raise Refused("malformed")
        return form.cleaned_data


class _Switch(forms.TypedChoiceField):
    """True for "1", false for "0", and None when it was not sent."""

    def __init__(self) -> None:
        choices = [("0", "off"), ("1", "on")]
        super().__init__(choices=choices, coerce="1".__eq__, empty_value=None, required=False)


class _Pressed(forms.CheckboxInput):
    """A button counts by being sent, whatever its value."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> bool:
        return name in data


class _Words(forms.Field):
    """Left as typed, for `typed` to clean and to refuse in its own words."""

    def clean(self, value: Any) -> str:
        return str(value or "")


class OnForm(ButtonForm):
    on = _Switch()


class SwitchForm(ButtonForm):
    locked = _Switch()
    chat_off = _Switch()
    turn_signal = _Switch()
    #: A student who is offline, and is to get no seat.
    absent = forms.IntegerField(required=False, min_value=1, max_value=2**62)


class TextForm(ButtonForm):
    text = _Words()


class ClockForm(forms.Form):
    off = forms.BooleanField(required=False, widget=_Pressed)
    minutes = forms.IntegerField(min_value=0)
    debrief = forms.IntegerField(min_value=0, required=False)


class StartForm(ButtonForm):
    #: How many rounds the page knew of.
    after = forms.IntegerField(required=False, min_value=0)
    #: The teacher has not agreed to end any game. The answer "yes" is the form without it.
    ask = forms.BooleanField(required=False)


class SeatForm(ButtonForm):
    do = forms.CharField(required=False)
    student = forms.IntegerField(required=False, min_value=0, max_value=2**62)


class HideForm(ButtonForm):
    keep = forms.BooleanField(required=False, widget=_Pressed)
    #: Sent from a page that is not live.
    reload = forms.BooleanField(required=False)
