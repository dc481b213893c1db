"""What a teacher asks of an export."""

from django import forms

from debrief.exports.pseudonyms import Decisions
from facilitation.plumbing import typed
from facilitation.plumbing.forms import Pressed


class _Several(forms.Field):
    widget = forms.MultipleHiddenInput


class ExportForm(forms.Form):
    format = forms.CharField(required=False)
    pseudonyms = Pressed(required=False)
    notes = Pressed(required=False)
    #: The places of the doubtful words that the page showed, and of those that were ticked.
    asked = forms.CharField(required=False)
    replace = _Several(required=False)
    #: Words that were ticked, and lines that were typed.
    also = _Several(required=False)

    @property
    def decisions(self) -> Decisions:
        given = self.cleaned_data
        ticked = set(given["replace"])
        lines = (typed.fit(line).strip() for one in given["also"] for line in one.splitlines())
        return Decisions(
            {place: place in ticked for place in given["asked"].split()}, list(filter(None, lines))
        )
