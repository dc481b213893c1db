"""What the buttons of the remote and the wall send."""

from django import forms

from facilitation.plumbing.forms import Posted, Pressed


class ShowForm(Posted):
    slide = forms.CharField(max_length=80)


class SpotlightForm(Posted):
    """With neither `remove` nor `queue`, the answer is shown at once."""

    remove = Pressed(required=False)
    queue = forms.BooleanField(required=False)
    #: It was sent from the wall, which is what must be drawn again.
    wall = forms.BooleanField(required=False)


class WallForm(Posted):
    """Which answers the teacher has asked to see: none, unless they have tapped."""

    answers = forms.ChoiceField(choices=[("shared", "shared"), ("all", "all")])
