"""Editing a lesson plan."""

import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from debrief.declarations.plan import Plan, Timing
from debrief.models.reflection import PROMPT_LENGTH
from debrief.sources.forms import TypedField
from facilitation.classroom.sessions import TITLE_LENGTH
from facilitation.plumbing.forms import Pressed


def _text(label: Any, rows: int, hint: Any = "") -> TypedField:
    box = forms.Textarea({"rows": rows, "dir": "auto"})
    return TypedField(label=label, help_text=hint, required=False, max_length=4000, widget=box)


class _AnyChoices(forms.MultipleChoiceField):
    def valid_value(self, value: str) -> bool:
        """A source that has been withdrawn since the page was drawn is left out, not refused."""
        return True


class RestOfPlanForm(forms.Form):
    """The buttons and the fields that the editor draws itself. None of them can be refused."""

    delete = Pressed(required=False)
    done = Pressed(required=False)
    estimate = Pressed(required=False)
    move = TypedField(required=False)
    statement = TypedField(required=False)
    sources = _AnyChoices(required=False)

    def given(self, name: str) -> Any:
        self.is_valid()
        return self.cleaned_data[name]


class PlanForm(forms.Form):
    title = TypedField(label=_("Title"), max_length=TITLE_LENGTH)
    ages = TypedField(label=_("Ages"), max_length=20, required=False)
    aims = _text(_("Aims"), 4, _("One on each line."))
    timings = _text(_("Timings"), 8, _("One step on each line, with its minutes first."))
    debrief_minutes = forms.IntegerField(
        label=_("Minutes kept for the debrief"), min_value=0, max_value=239
    )
    reflection_minutes = forms.IntegerField(
        label=_("Of those, minutes for the students’ own reflection"),
        min_value=0,
        max_value=239,
        required=False,
    )
    briefing = _text(_("Briefing"), 6)
    sensitive = _text(_("Sensitive content"), 6)

    def __init__(self, plan: Plan, data: QueryDict | None) -> None:
        initial = {name: getattr(plan, name) for name in self.base_fields} | {
            "aims": "\n".join(plan.aims),
            "timings": "\n".join(f"{one.minutes} {one.activity}" for one in plan.timings),
            "reflection_minutes": plan.reflection_minutes or None,
        }
        super().__init__(data, initial=initial)
        self.plan = plan

    def clean_aims(self) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, self.cleaned_data["aims"].splitlines())))

    def clean_timings(self) -> tuple[Timing, ...]:
        timings = []
        for number, line in enumerate(self.cleaned_data["timings"].splitlines(), 1):
            if step := re.fullmatch(r"\s*([0-9]{1,3})\s+(\S.*)", line):
                timings.append(Timing(int(step[1]), step[2]))
            elif line.strip():
                message = _("Line %(line)s must start with its minutes, and then say what happens.")
                raise forms.ValidationError(message, params={"line": number})
        return tuple(timings)

    def clean_reflection_minutes(self) -> int:
        if "reflection_minutes" not in self.data:
            return self.plan.reflection_minutes
        return self.cleaned_data["reflection_minutes"] or 0

    def clean(self) -> None:
        if len(self.data.get("statement", "")) > PROMPT_LENGTH:
            message = _("A prompt may have at most %(most)s characters.")
            raise forms.ValidationError(message, params={"most": PROMPT_LENGTH})

    def timed(self) -> Plan:
        """The plan with the minutes that were typed, whatever else is still wrong."""
        self.is_valid()
        names = {"debrief_minutes", "reflection_minutes"} & self.cleaned_data.keys()
        return replace(self.plan, **{name: self.cleaned_data[name] for name in names})

    def edited(self, **more: Any) -> Plan:
        return replace(self.plan, **self.cleaned_data, **more)
