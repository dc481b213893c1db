"""A game's settings as a form."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from facilitation.models import Scenario
from games.game import Game, Setting

#: Stands for a scenario that was chosen earlier, and has since been edited or deleted.
AS_CHOSEN = "chosen"


class SettingsForm(forms.Form):
    def __init__(
        self, game: Game, teacher_id: int, chosen: dict[str, Any], data: QueryDict | None = None
    ) -> None:
        super().__init__(data, initial={**game.default_settings(), **chosen}, prefix="setting")
        self.fields = {setting.name: _field(setting) for setting in game.settings}
        self.scenarios: dict[str, Any] = {}
        if game.scenarios:
            self._offer_scenarios(game, teacher_id, chosen.get("scenario"))

    def _offer_scenarios(self, game: Game, teacher_id: int, chosen: object) -> None:
        choices = {"": _("The game’s own")}
        for scenario in Scenario.objects.filter(teacher=teacher_id, game_id=game.id):
            self.scenarios[str(scenario.pk)], choices[str(scenario.pk)] = (
                scenario.data,
                scenario.name,
            )
        if chosen and chosen not in self.scenarios.values():
            self.scenarios[AS_CHOSEN], choices[AS_CHOSEN] = chosen, _("As chosen before")
        key = next((key for key, data in self.scenarios.items() if data == chosen), "")
        self.initial = {**self.initial, "scenario": key}
        self.fields["scenario"] = forms.ChoiceField(
            label=_("Scenario"), choices=list(choices.items()), required=False
        )

    @property
    def settings(self) -> dict[str, Any]:
        settings = dict(self.cleaned_data)
        if key := settings.pop("scenario", ""):
            settings["scenario"] = self.scenarios[key]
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
