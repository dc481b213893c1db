"""What the buttons of the wall and of a watched table send."""

from django import forms

from facilitation.plumbing.forms import Posted, Pressed, Switch, Words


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


class StartForm(_Button):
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
