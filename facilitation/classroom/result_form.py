"""The form for a table's result from paper, made from what its steps declare."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from facilitation.plumbing.extensions import steps_of
from facilitation.plumbing.language import tr
from facilitation.tables.snapshot import Snapshot
from games.paper import Blank, Part, Report


class ResultForm(forms.Form):
    """Every step's part is given the game's view, since a later step may not have begun."""

    def __init__(self, snapshot: Snapshot, data: Mapping[str, Any] | None = None) -> None:
        self.view = snapshot.view()
        self.papers = [step.paper for step in steps_of(snapshot.game) if step.paper]
        self.parts: list[Part] = [part for one in self.papers for part in one.parts(self.view, tr)]
        self.blanks = {blank.name: blank for part in self.parts for blank in part.blanks}
        super().__init__(data, initial=snapshot.paper, use_required_attribute=False)
        self.fields = {name: _field(blank) for name, blank in self.blanks.items()}

    def clean(self) -> Report:
        report = {
            name: self.blanks[name].default if value in (None, "") else value
            for name, value in self.cleaned_data.items()
        }
        if not self.errors:
            for paper in self.papers:
                for problem in paper.problems(report, self.view, tr):
                    self.add_error(problem.blank, problem.text)
        return report


def _field(blank: Blank) -> forms.Field:
    name = f"{blank.row}, {blank.label}" if blank.row else blank.label
    required = blank.default is None and not blank.several
    if not blank.choices:
        unfit = _("%(field)s: write a whole number from 0 to %(most)s.")
        unfit = (unfit % {"field": name, "most": blank.most}).replace("%", "%%")
        hint = "" if blank.default is None else blank.default
        # A text box, since a browser's number box sends nothing for what it cannot read.
        box = {"inputmode": "numeric", "autocomplete": "off", "placeholder": hint}
        return forms.IntegerField(
            label=name,
            required=required,
            min_value=0,
            max_value=blank.most,
            widget=forms.TextInput(box | {"aria-label": name}),
            error_messages=dict.fromkeys(("required", "invalid", "min_value", "max_value"), unfit),
        )
    unchosen = _("Choose an answer: %(field)s") % {"field": name}
    messages = {"required": unchosen, "invalid_choice": unchosen.replace("%", "%%")}
    kind = forms.MultipleChoiceField if blank.several else forms.ChoiceField
    return kind(
        label=name, required=required, choices=list(blank.choices.items()), error_messages=messages
    )
