"""War Game in a classroom."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.chance import FreshChance
from games.game import Game, ScenarioFormat, Secrets, Setting
from games.groups import even_sizes
from games.rules import Seat
from games.seating import Holder, Seating
from games.step import Settings
from games.war_game import words
from games.war_game.computer import STYLES
from games.war_game.play import Play
from games.war_game.practice import PRACTICE, SLIDES
from games.war_game.rules import RULES
from games.war_game.scenario import BLUE, DEFAULT, GREEN, translated
from games.war_game.scenario_format import SHEETS, read_scenario
from games.war_game.state import State, View
from games.words import N_, Translator


class Scenarios(ScenarioFormat):
    sheets = tuple(SHEETS.values())

    def default(self, tr: Translator) -> dict[str, Any]:
        return {
            key: [row | {"name": translated(row["name"], tr)} for row in rows]
            for key, rows in DEFAULT.as_json().items()
        }

    def check(self, scenario: object) -> dict[str, Any]:
        return read_scenario(scenario).as_json()

    def preview(self, scenario: object) -> View:
        options = {"scenario": scenario} if scenario else {}
        return RULES.view(RULES.set_up(options, FreshChance(Random())), None)


class WarGame(Game):
    id = "war_game"
    place = 1
    name = "War Game"
    tagline = N_("Two sides, one lake, and no rule that says who has won.")
    credit = N_("Designed by Jeffrey D. Allers.")
    place = 1
    rules = RULES
    play = Play()
    styles = STYLES
    settings = (
        Setting(
            "computer",
            N_("The computer’s temperament"),
            default="forgives",
            choices=STYLES,
            hint=N_("For any seat that the computer plays. Students are not told which you chose."),
        ),
    )
    secrets = Secrets(
        N_(
            "Secret hands are waived: the side whose turn it is shows its cards to the class. "
            "The order of the decks stays hidden."
        ),
        open=True,
    )
    scenarios = Scenarios()
    practice = PRACTICE
    slides = SLIDES

    def table_sizes(self, students: int, settings: Settings) -> list[int]:
        return even_sizes(students, max(1, students // 2)) if students else []

    def seat(self, group: Sequence[int], settings: Settings) -> Seating:
        teams = {GREEN: tuple(group[::2]), BLUE: tuple(group[1::2])}
        computer = Holder(computer=self.stand_in(settings))
        return Seating({seat: Holder(team) if team else computer for seat, team in teams.items()})

    def seat_name(self, seat: Seat, tr: Translator) -> str:
        return words.seat_name(seat, tr)

    def rules_state(self, state: State) -> State:
        return state
