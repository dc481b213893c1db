"""What the buttons of the wall and of a watched table send."""

from django import forms
from django.utils.translation import gettext as _

from facilitation.plumbing.forms import Posted, Pressed, Switch, Words
from facilitation.plumbing.refusals import Refused
from facilitation.values.modes import Mode


class _Button(Posted):
    strict = True


class OnForm(_Button):
    on = Switch()


class SwitchForm(_Button):
    locked = Switch()
    chat_off = Switch()
    turn_signal = Switch()
    #: A student who is offline, and is to get no seat.
    absent = forms.IntegerField(required=False, min_value=1, max_value=2**62)


class TextForm(_Button):
    text = Words()


class ClockForm(forms.Form):
    off = Pressed(required=False)
    minutes = forms.IntegerField(min_value=0)
    debrief = forms.IntegerField(min_value=0, required=False)


class _ModeField(forms.Field):
    """None when it was not sent."""

    def clean(self, value: object) -> Mode | None:
        try:
            return Mode(str(value)) if value else None
        except ValueError:
            message = _("There is no such kind of room. Choose one of: %(modes)s.")
            raise Refused("no_such_mode", message % {"modes": ", ".join(Mode)}) from None


class ModeForm(_Button):
    mode = _ModeField()


class StartForm(ModeForm):
    #: How many rounds the page knew of.
    after = forms.IntegerField(required=False, min_value=0)
    #: The teacher has not agreed to end any game. The answer "yes" is the form without it.
    ask = forms.BooleanField(required=False)


class SeatForm(_Button):
    do = forms.CharField(required=False)
    student = forms.IntegerField(required=False, min_value=0, max_value=2**62)


class HideForm(_Button):
    keep = Pressed(required=False)
    #: Sent from a page that is not live.
    reload = forms.BooleanField(required=False)
