"""What the buttons of the remote and the wall send."""

from django import forms


class ShowForm(forms.Form):
    slide = forms.CharField(max_length=80)


class SpotlightForm(forms.Form):
    """With neither `remove` nor `queue`, the answer is shown at once."""

    queue = forms.BooleanField(required=False)
    #: It was sent from the wall, which is what must be drawn again.
    wall = forms.BooleanField(required=False)

    @property
    def removes(self) -> bool:
        # Its button has a name and no value.
        return "remove" in self.data


class WallForm(forms.Form):
    """Which answers the teacher has asked to see: none, unless they have tapped."""

    answers = forms.ChoiceField(choices=[("shared", "shared"), ("all", "all")])
