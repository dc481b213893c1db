"""Editing a unit, and choosing what a class is taught."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from debrief.declarations.plan import Plan
from debrief.models.reflection import PROMPT_LENGTH
from debrief.reflection import opinion
from debrief.sources.forms import TypedField
from debrief.units.unit import MOST_LESSONS, Unit, closing_tasks, worded_task
from facilitation.classroom.sessions import TITLE_LENGTH
from facilitation.plumbing.forms import Pressed

_SPARE_LESSONS = 3


class _Line(TypedField):
    def to_python(self, value: object) -> str:
        return " ".join(super().to_python(value).split())


def _box(rows: int) -> forms.Textarea:
    return forms.Textarea({"rows": rows, "dir": "auto"})


class UnitForm(forms.Form):
    title = _Line(label=_("Title"), max_length=TITLE_LENGTH)
    aims = TypedField(
        label=_("Aims"),
        help_text=_("One on each line."),
        required=False,
        max_length=4000,
        widget=_box(4),
    )
    question = _Line(
        label=_("The unit’s question"),
        help_text=_("A statement to agree or disagree with, in the first lesson and in the last."),
        max_length=PROMPT_LENGTH,
        widget=_box(2),
    )
    closing_task = _Line(
        label=_("Closing task"),
        help_text=_("Students write their answer at the end of the last lesson."),
        required=False,
        max_length=PROMPT_LENGTH,
        widget=_box(3),
    )
    one_sitting = forms.BooleanField(
        label=_("A double lesson: the class stays in one session"), required=False
    )

    def __init__(
        self, unit: Unit, plans: Mapping[str, Plan], data: Mapping[str, Any] | None = None
    ) -> None:
        super().__init__(data, initial=self.typed(unit))
        sent = [at for at in range(1, MOST_LESSONS + 1) if f"lesson_{at}" in (data or ())]
        count = min(max(len(unit.lessons) + _SPARE_LESSONS, 5, *sent), MOST_LESSONS)
        self._lessons = [f"lesson_{at}" for at in range(1, count + 1)]
        for at, name in enumerate(self._lessons, 1):
            self.fields[name] = forms.ChoiceField(
                label=gettext("Lesson %(number)s") % {"number": at},
                choices=[("", "–"), *plan_choices(plans)],
                required=False,
                error_messages={"invalid_choice": _("That plan is gone. Choose another.")},
            )

    @staticmethod
    def typed(unit: Unit) -> dict[str, Any]:
        """The unit as its fields hold it."""
        unit = unit.worded()
        return {
            "title": unit.title,
            "aims": "\n".join(unit.aims),
            "question": opinion.worded(unit.question),
            "closing_task": worded_task(unit.closing_task),
            "one_sitting": unit.one_sitting,
            **{f"lesson_{at}": key for at, key in enumerate(unit.lessons, 1)},
        }

    def clean(self) -> None:
        if not any(self.data.get(name) for name in self._lessons):
            self.add_error(self._lessons[0], _("Choose at least one lesson."))

    @property
    def unit(self) -> Unit:
        given = self.cleaned_data
        ours = {gettext(one): one for one in closing_tasks()}
        return Unit(
            title=given["title"],
            aims=tuple(filter(None, map(str.strip, given["aims"].splitlines()))),
            question=opinion.unworded(given["question"]),
            closing_task=ours.get(given["closing_task"], given["closing_task"]),
            lessons=tuple(given[name] for name in self._lessons if given[name]),
            one_sitting=given["one_sitting"],
        )


def plan_choices(plans: Mapping[str, Plan]) -> list[tuple[str, str]]:
    def label(plan: Plan) -> str:
        kind = gettext("Sources only") if plan.reading else plan.game.name
        return f"{plan.worded().title} ({kind if plan.shipped else gettext('Your own')})"

    return [(key, label(plan)) for key, plan in plans.items()]


class DeleteForm(forms.Form):
    delete = Pressed()


class ChooseForm(forms.Form):
    """With no `unit`, the class leaves the one that it follows."""

    unit = forms.CharField(required=False)


class TeachForm(forms.Form):
    """A `lesson` of the class's unit, or any `plan`.

    `state` is where the class stood when the page was drawn, which tells a second tap from a first.
    """

    lesson = forms.IntegerField(required=False, min_value=1)
    plan = forms.CharField(required=False)
    keep = forms.BooleanField(required=False)
    state = forms.CharField(required=False)


class UploadForm(forms.Form):
    """The preview sends the file back as `content`, so that nothing is stored before it is seen."""

    file = forms.FileField(required=False, allow_empty_file=True)
    content = forms.Field(required=False)
    rubric = forms.BooleanField(required=False)
