"""A game's settings as a form."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from facilitation.models import Scenario
from facilitation.tables.planned import scenario_settings
from games.game import Game, Setting

#: Stands for a scenario that was chosen earlier, and is no longer among the teacher's.
AS_CHOSEN = "chosen"


class SettingsForm(forms.Form):
    def __init__(
        self, game: Game, teacher_id: int, chosen: dict[str, Any], data: QueryDict | None = None
    ) -> None:
        super().__init__(data, initial={**game.default_settings(), **chosen}, prefix="setting")
        self.fields = {setting.name: _field(setting) for setting in game.settings}
        self.scenarios: dict[str, Any] = {}
        if game.scenarios:
            self._offer_scenarios(game, teacher_id, chosen)

    def _offer_scenarios(self, game: Game, teacher_id: int, chosen: dict[str, Any]) -> None:
        for scenario in Scenario.objects.filter(teacher=teacher_id, game_id=game.id):
            self.scenarios[str(scenario.pk)] = scenario_settings(scenario)
        choices = {"": _("The game’s own")}
        choices |= {key: one["scenario_name"] for key, one in self.scenarios.items()}
        key = self._key_of(chosen)
        if key == AS_CHOSEN:
            self.scenarios[key] = {
                name: chosen[name] for name in ("scenario", "scenario_name") if name in chosen
            }
            choices[key] = _("As chosen before")
        self.initial = {**self.initial, "scenario": key}
        self.fields["scenario"] = forms.ChoiceField(
            label=_("Scenario"), choices=list(choices.items()), required=False
        )

    def _key_of(self, chosen: dict[str, Any]) -> str:
        if not (copy := chosen.get("scenario")):
            return ""
        if (key := str(chosen.get("scenario_id"))) in self.scenarios:
            return key
        alike = (key for key, one in self.scenarios.items() if one["scenario"] == copy)
        return next(alike, AS_CHOSEN)

    @property
    def settings(self) -> dict[str, Any]:
        settings = dict(self.cleaned_data)
        if key := settings.pop("scenario", ""):
            settings |= self.scenarios[key]
        return settings


def _field(setting: Setting) -> forms.Field:
    words: dict[str, Any] = {
        "label": _(setting.label),
        "help_text": setting.hint and _(setting.hint),
    }
    field: forms.Field
    if setting.choices:
        choices = [(key, _(label)) for key, label in setting.choices.items()]
        field = forms.ChoiceField(choices=choices, **words)
    elif setting.limits:
        field = forms.IntegerField(
            min_value=setting.limits[0], max_value=setting.limits[1], **words
        )
    else:
        field = forms.BooleanField(required=False, **words)
    if setting.only_if:
        field.widget.attrs["data-only-if"] = "setting-{}={}".format(*setting.only_if)
    return field
