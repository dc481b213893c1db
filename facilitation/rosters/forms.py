"""What the class list's page sends."""

from base64 import b64decode
from typing import Any

from django import forms

from facilitation.rosters import problems
from facilitation.rosters.decoding import OFFERED


class _Text(forms.CharField):
    """Control characters are cleaned out later, and are no reason to refuse a list."""

    def __init__(self) -> None:
        super().__init__(required=False, strip=False)
        self.validators.clear()


def _place(count: int) -> forms.IntegerField:
    return forms.IntegerField(required=False, min_value=0, max_value=count - 1)


class ListForm(forms.Form):
    pasted = _Text()
    file = forms.FileField(required=False, allow_empty_file=True)
    #: The server keeps no file, so the preview carries it, in base 64, to have it read again.
    carried = _Text()
    names = _Text()
    #: The names before the teacher corrected them.
    shown = _Text()
    #: The field that was changed in the preview. Without one, `names` are saved.
    changed = _Text()
    reading = _Text()
    sheet = _place(problems.MAX_SHEETS)
    given = _place(problems.MAX_COLUMNS)
    family = _place(problems.MAX_COLUMNS)
    swapped = forms.BooleanField(required=False)
    official = forms.BooleanField(required=False)
    one_a_line = forms.BooleanField(required=False)
    encoding = forms.ChoiceField(required=False, choices=OFFERED.items())

    def clean_carried(self) -> bytes:
        try:
            return b64decode(self.cleaned_data["carried"])
        except ValueError:
            return b""

    def sent(self) -> dict[str, Any]:
        """Only a page that is out of date sends a bad value, which then counts as none."""
        self.is_valid()
        return dict.fromkeys(self.fields) | self.cleaned_data

    @property
    def saves(self) -> bool:
        return "names" in self.data and not self.sent()["changed"]
