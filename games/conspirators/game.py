"""Conspirators in a classroom: its settings, and who sits where."""

from collections.abc import Sequence
from math import ceil

from games.conspirators import computer, drawing, words
from games.conspirators.play import Play
from games.conspirators.practice import PRACTICE, SLIDES
from games.conspirators.rules import RULES
from games.conspirators.state import COLOURS, State
from games.game import Game, Secrets, Setting
from games.groups import even_sizes
from games.rules import Seat
from games.seating import Holder, Seating
from games.step import Settings
from games.words import N_, Translator


class Conspirators(Game):
    id = "conspirators"
    place = 4
    name = "Conspirators"
    tagline = N_("Forty conspirators race for thirty-nine sanctuaries. Someone is left outside.")
    credit = N_("Traditional. Described by R. Wayne Schmittberger in New Rules for Classic Games.")
    rules = RULES
    play = Play()
    styles = computer.STYLES
    practice = PRACTICE
    slides = SLIDES
    # The templates reach the board's shapes through this.
    drawing = drawing
    secrets = Secrets(N_("This game has no secrets: the class sees the whole board."), open=True)
    settings = (
        Setting(
            "players",
            N_("Players at a table"),
            "2",
            choices={"2": N_("Two, with 20 counters each"), "4": N_("Four, with 10 counters each")},
        ),
        Setting(
            "play_on",
            N_("Play on after the winner, until one player is left"),
            False,
            only_if=("players", "4"),
        ),
        Setting(
            "drop",
            N_("Placing the counters"),
            "random",
            choices={"random": N_("At random: saves 40 turns"), "by_hand": N_("By the players")},
        ),
    )

    def table_sizes(self, students: int, settings: Settings) -> list[int]:
        # An odd student joins a pair as a team; at tables of four the computer fills the gaps.
        tables = ceil(students / 4) if settings["players"] == "4" else max(1, students // 2)
        return even_sizes(students, tables) if students else []

    def seat(self, group: Sequence[int], settings: Settings) -> Seating:
        players = int(settings["players"])
        teams = (tuple(group[place::players]) for place in range(players))
        holders = (Holder(team, None if team else self.stand_in(settings)) for team in teams)
        return Seating(dict(zip(COLOURS, holders, strict=False)))

    def seat_name(self, seat: Seat, tr: Translator) -> str:
        return words.seat_name(seat, tr)

    def rules_state(self, state: State) -> State:
        return state
