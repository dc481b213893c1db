"""A race run on paper: how many counters of each colour were left outside."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from games.conspirators import words
from games.conspirators.state import State, View
from games.paper import Blank, Paper, Part, Problem, Report
from games.rules import Event
from games.words import Translator


class RaceOnPaper(Paper[State]):
    picture = "paper.html"

    def parts(self, view: View, tr: Translator) -> list[Part]:
        board = view.board
        blanks = tuple(Blank(seat, words.seat_name(seat, tr), board.each) for seat in board.seats)
        hint = tr.gettext("Count each colour’s counters that are not in a sanctuary.")
        return [Part(tr.gettext("Left outside"), blanks, hint)]

    def problems(self, report: Report, view: View, tr: Translator) -> Iterator[Problem]:
        board = view.board
        home = [seat for seat in board.seats if not report[seat]]
        if len(home) == len(board.seats):
            text = tr.gettext("There are 39 sanctuaries for 40 counters, so one is left outside.")
            yield Problem(home[-1], text)
        elif len(home) > 1 and not board.play_on:
            text = tr.gettext("Only one colour can have 0: the race ends when the first is safe.")
            yield Problem(home[-1], text)

    def enter(self, state: State, report: Report, game_view: Any) -> State:
        outside = {seat: report[seat] for seat in state.seats}
        return replace(state, counters=dict.fromkeys(outside, ()), turn=None, reported=outside)

    def describe(self, report: Report, view: View, tr: Translator) -> list[str]:
        outside = {seat: report[seat] for seat in view.board.seats if report[seat]}
        return [
            tr.gettext("Left outside: %(count)s") % {"count": sum(outside.values())} + ".",
            *(
                words.describe(Event("left_outside", {"seat": seat, "count": count}), tr)
                for seat, count in outside.items()
            ),
        ]
