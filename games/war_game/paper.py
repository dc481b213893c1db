"""A war fought on paper: the final map, checked against the figures in the Red Lake."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from games.paper import Blank, Paper, Part, Problem, Report
from games.war_game.scenario import BLUE, CHIPS, GREEN, SEATS, Scenario
from games.war_game.state import Board, Land, State, View, count_chips, count_flags, drowned
from games.war_game.words import seat_name
from games.words import Translator

_NO_FLAG = "none"


class WarOnPaper(Paper[State]):
    def parts(self, view: View, tr: Translator) -> list[Part]:
        scenario, sides = view.scenario, {seat: seat_name(seat, tr) for seat in SEATS}
        figures, lands, ties = scenario.figures, [], []
        for place, territory in enumerate(scenario.territories):
            name = territory.label(tr)
            lands += [
                Blank(f"{seat}-{place}", side, figures[seat], default=territory[seat], row=name)
                for seat, side in sides.items()
            ]
            lands.append(Blank(f"chips-{place}", tr.gettext("Chips"), CHIPS, default=0, row=name))
            flags = sides if territory.majority else sides | {_NO_FLAG: tr.gettext("No flag")}
            label = tr.gettext("The flag in %(territory)s") % {"territory": name}
            ties.append(Blank(f"flag-{place}", label, choices=flags, default="", rare=True))
        lake = (
            Blank(f"lake-{seat}", side, figures[seat], row=tr.gettext("Red Lake"))
            for seat, side in sides.items()
        )
        hint = tr.gettext("Fill in only what has changed, and the Red Lake.")
        return [Part(tr.gettext("The map at the end"), (*lands, *lake, *ties), hint)]

    def problems(self, report: Report, view: View, tr: Translator) -> Iterator[Problem]:
        scenario = view.scenario
        board, start = _board(scenario, report), scenario.figures
        missing = drowned(scenario, board)
        for seat in SEATS:
            if (lake := report[f"lake-{seat}"]) != missing[seat]:
                text = tr.gettext(
                    "%(side)s began with %(start)s figures, but %(map)s on the map and %(lake)s "
                    "in the Red Lake make %(sum)s. Count again."
                )
                standing = start[seat] - missing[seat]
                counts = {"start": start[seat], "map": standing, "lake": lake}
                counts["sum"] = standing + lake
                yield Problem(f"lake-{seat}", text % (counts | {"side": seat_name(seat, tr)}))
        most = min(CHIPS, sum(report[f"lake-{seat}"] for seat in SEATS))
        if (chips := count_chips(board)) > most:
            text = tr.gettext(
                "Too many destruction chips: %(chips)s. Each needs a figure in the Red Lake, and "
                "the game has only %(all)s."
            )
            fullest = max(range(len(board)), key=lambda place: board[place].chips)
            yield Problem(f"chips-{fullest}", text % {"chips": chips, "all": CHIPS})
        for place, (territory, land) in enumerate(zip(scenario.territories, board, strict=True)):
            if not (land.majority or report[f"flag-{place}"]):
                text = tr.gettext("It is a tie in %(territory)s. Whose flag stands there?")
                yield Problem(f"flag-{place}", text % {"territory": territory.label(tr)})

    def enter(self, state: State, report: Report, game_view: Any) -> State:
        cards = {seat: replace(held, owed=0) for seat, held in state.cards.items()}
        return State(state.scenario, _board(state.scenario, report), cards, turn=None)

    def describe(self, report: Report, view: View, tr: Translator) -> list[str]:
        board = _board(view.scenario, report)
        lake, flags = drowned(view.scenario, board), count_flags(board)
        territories = zip(view.scenario.territories, board, strict=True)
        standing = "; ".join(
            f"{one.label(tr)} {land.green}/{land.blue}" for one, land in territories
        )
        return [
            tr.gettext("In the Red Lake: %(green)s green, %(blue)s blue.")
            % {GREEN: lake.green, BLUE: lake.blue},
            tr.gettext("Flags: %(green)s green, %(blue)s blue.")
            % {GREEN: flags.green, BLUE: flags.blue},
            tr.gettext("Destruction chips: %(count)s.") % {"count": count_chips(board)},
            tr.gettext("Figures left, green/blue: %(list)s.") % {"list": standing},
        ]


def _board(scenario: Scenario, report: Report) -> Board:
    return tuple(_land(place, report) for place in range(len(scenario.territories)))


def _land(place: int, report: Report) -> Land:
    green, blue, chips, flag = (report[f"{one}-{place}"] for one in (*SEATS, "chips", "flag"))
    land = Land(green=green, blue=blue, chips=chips)
    return replace(land, flag=land.majority or (flag if flag in SEATS else None))
