from django import forms
from django.utils.translation import gettext as _

from debrief.marking.marks import Change
from debrief.marking.rubric import MOST_CRITERIA, checked
from debrief.models.marking import COMMENT_LENGTH, Criterion
from facilitation.plumbing import typed
from facilitation.plumbing.forms import Posted, Pressed, Words
from facilitation.plumbing.refusals import Refused

MOST_COMMENTS = 40
_LARGEST = 2**53


class QuestionForm(Posted):
    question = forms.CharField(max_length=120)


class MarkForm(Posted):
    """A field that is left out stays as it is."""

    strict = True
    student = forms.IntegerField(min_value=1, max_value=_LARGEST)
    revision = forms.IntegerField(min_value=0, max_value=_LARGEST)
    rubric = forms.CharField(max_length=8)
    words = forms.CharField(max_length=8, required=False)
    comment = Words()

    @property
    def change(self) -> Change:
        sent = self.cleaned_data
        places = (_PointsForm(self.data, f"-{place}") for place in range(MOST_CRITERIA))
        points = {
            at: one.cleaned_data["points"] for at, one in enumerate(places) if one.sent("points")
        }
        comment = typed.clean(sent["comment"], COMMENT_LENGTH) if self.sent("comment") else None
        return Change(
            sent["student"], points, comment, sent["revision"], sent["rubric"], sent["words"]
        )


class _PointsForm(Posted):
    strict = True
    points = forms.IntegerField(min_value=0, required=False)


class ActionForm(Posted):
    strict = True
    action = forms.ChoiceField(choices=[(one, one) for one in ("release", "take_back", "clear")])


class CommentForm(Posted):
    comment = Words()


class RubricForm(Posted):
    """Levels and comments are typed one a line."""

    comments = Words()
    shipped = Pressed(required=False)

    @property
    def criteria(self) -> list[Criterion]:
        rows = (_CriterionForm(self.data, f"-{at}").cleaned_data for at in range(MOST_CRITERIA))
        return checked(Criterion(row["name"], tuple(row["levels"].splitlines())) for row in rows)

    @property
    def bank(self) -> list[str]:
        return banked(self.cleaned_data["comments"].splitlines())


class _CriterionForm(Posted):
    name = Words()
    levels = Words()


def banked(comments: list[str]) -> list[str]:
    lines = (typed.one_line(one, COMMENT_LENGTH) for one in comments)
    if len(distinct := list(dict.fromkeys(filter(None, lines)))) > MOST_COMMENTS:
        message = _("You can keep %(most)s comments. Delete one under “Rubric and comments”.")
        raise Refused("bank", message % {"most": MOST_COMMENTS})
    return distinct
