"""The game in a classroom: its card, its settings, and who sits where."""

from collections.abc import Sequence

from disarmament.play import Play
from disarmament.rules import FEWEST_YEARS, MOST_YEARS, RULES, SCHOOLS, SEATS, USUAL_YEARS, State
from games.game import Game, Setting
from games.groups import even_sizes
from games.rules import Seat
from games.seating import Holder, Seating
from games.step import Settings
from games.words import N_, Translator


class Disarmament(Game):
    id = "disarmament"
    name = "Disarmament"
    tagline = N_("Two neighbours choose in secret, year after year: weapons or schools?")
    credit = N_("A repeated prisoner’s dilemma, made as an example for Peacetable.")
    rules = RULES
    play = Play()
    styles = {"trusting": N_("Trusts at first"), "wary": N_("Arms at first")}
    settings = (
        Setting("years", N_("Years to play"), USUAL_YEARS, limits=(FEWEST_YEARS, MOST_YEARS)),
        Setting("computer", N_("How the computer plays"), "trusting", choices=styles),
    )

    # For the templates.
    schools = SCHOOLS

    def table_sizes(self, students: int, settings: Settings) -> list[int]:
        return even_sizes(students, max(1, students // 2)) if students else []

    def seat(self, group: Sequence[int], settings: Settings) -> Seating:
        computer = Holder(computer=self.stand_in(settings))
        teams = {seat: tuple(group[place::2]) for place, seat in enumerate(SEATS)}
        return Seating({seat: Holder(team) if team else computer for seat, team in teams.items()})

    def seat_name(self, seat: Seat, tr: Translator) -> str:
        return tr.gettext("North") if seat == "north" else tr.gettext("South")

    def rules_state(self, state: State) -> State:
        return state
