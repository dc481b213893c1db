from typing import Any

from django import forms
from django.utils.translation import gettext as _

from debrief.marking.marks import Change
from debrief.marking.rubric import MOST_CRITERIA, checked
from debrief.models.marking import COMMENT_LENGTH, Criterion
from debrief.sources.forms import TypedField
from facilitation.plumbing import typed
from facilitation.plumbing.refusals import Refused

MOST_COMMENTS = 40
_LARGEST = 2**53


class QuestionForm(forms.Form):
    question = forms.CharField(max_length=120)
    names = forms.CharField(required=False)


class MarkForm(forms.Form):
    """A field that is left out stays as it is."""

    student = forms.IntegerField(min_value=1, max_value=_LARGEST)
    revision = forms.IntegerField(min_value=0, max_value=_LARGEST)
    rubric = forms.CharField(max_length=8)
    read = forms.CharField(max_length=8, required=False)
    comment = TypedField(required=False)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self._places = [place for place in range(MOST_CRITERIA) if f"points-{place}" in data]
        for place in self._places:
            self.fields[f"points-{place}"] = forms.IntegerField(min_value=0, required=False)

    @property
    def change(self) -> Change:
        if not self.is_valid():
            raise Refused("malformed")
        sent = self.cleaned_data
        return Change(
            sent["student"],
            {place: sent[f"points-{place}"] for place in self._places},
            typed.clean(sent["comment"], COMMENT_LENGTH) if "comment" in self.data else None,
            sent["revision"],
            sent["rubric"],
            sent["read"],
        )


class ActionForm(forms.Form):
    action = forms.ChoiceField(choices=[(one, one) for one in ("release", "take_back", "clear")])


class CommentForm(forms.Form):
    comment = TypedField(required=False)


class RubricForm(forms.Form):
    """Levels and comments are typed one a line."""

    comments = TypedField(required=False)
    shipped = forms.BooleanField(required=False)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for place in range(MOST_CRITERIA):
            self.fields[f"name-{place}"] = TypedField(required=False)
            self.fields[f"levels-{place}"] = TypedField(required=False)

    @property
    def criteria(self) -> list[Criterion]:
        sent = self.cleaned_data
        return checked(
            Criterion(sent[f"name-{place}"], tuple(sent[f"levels-{place}"].splitlines()))
            for place in range(MOST_CRITERIA)
        )

    @property
    def bank(self) -> list[str]:
        return banked(self.cleaned_data["comments"].splitlines())


def banked(comments: list[str]) -> list[str]:
    lines = (typed.one_line(one, COMMENT_LENGTH) for one in comments)
    if len(distinct := list(dict.fromkeys(filter(None, lines)))) > MOST_COMMENTS:
        message = _("You can keep %(most)s comments. Delete one under “Rubric and comments”.")
        raise Refused("bank", message % {"most": MOST_COMMENTS})
    return distinct
