"""The round that a session has in store."""

from dataclasses import dataclass, field, replace
from typing import Any

from facilitation.models import Round, Scenario, Session
from games.game import Game
from games.registry import GAMES


@dataclass(frozen=True)
class Planned:
    """A round that has not begun. A `reading` round has no play.

    Beside a copy of their scenario, the settings hold its "scenario_id" and "scenario_name".
    """

    game: Game
    settings: dict[str, Any] = field(default_factory=dict)
    reading: bool = False
    #: Groups that the teacher has saved. Without any, the class is shuffled.
    groups: list[list[int]] = field(default_factory=list)
    #: Students who were online when the teacher left them out of those groups.
    left_out: list[int] = field(default_factory=list)
    #: Without saved groups, the class sits as it last did. Its students may not have joined yet.
    keep: bool = False

    @classmethod
    def of(cls, session: Session) -> "Planned | None":
        if not (stored := session.planned):
            return None
        saved = stored.get("groups", []), stored.get("left_out", []), stored.get("keep", False)
        return cls(GAMES[stored["game"]], stored["settings"], stored["reading"], *saved)

    @classmethod
    def like(cls, round_: Round) -> "Planned":
        name = {"scenario_name": round_.scenario_name} if round_.scenario_name else {}
        return cls(round_.game, round_.settings | name, round_.reading)

    @property
    def stored(self) -> dict[str, Any]:
        stored = {"game": self.game.id, "settings": self.settings, "reading": self.reading}
        stored |= {"keep": True} if self.keep else {}
        return stored | ({"groups": self.groups, "left_out": self.left_out} if self.groups else {})

    @property
    def all_settings(self) -> dict[str, Any]:
        return {**self.game.default_settings(), **self.settings}

    @property
    def scenario_name(self) -> str:
        return str(self.settings.get("scenario_name", ""))

    def up_to_date(self, teacher_id: int) -> "Planned":
        """With its scenario as the teacher has it today. The copy stands in for a deleted one."""
        scenarios = Scenario.objects.filter(teacher=teacher_id, game_id=self.game.id)
        if "scenario_id" in self.settings and (
            scenario := scenarios.filter(pk=self.settings["scenario_id"]).first()
        ):
            return replace(self, settings=self.settings | scenario_settings(scenario))
        return self


def scenario_settings(scenario: Scenario) -> dict[str, Any]:
    return {"scenario": scenario.data, "scenario_id": scenario.pk, "scenario_name": scenario.name}
