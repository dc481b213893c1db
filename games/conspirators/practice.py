"""The practice is the end of a race: a step, a jump, a chain, and the last sanctuary needed."""

from dataclasses import replace

from games.conspirators.board import SANCTUARIES, Point
from games.conspirators.drawing import CENTRES, in_order
from games.conspirators.state import State
from games.practice import Do, Look, Play, Practice, Slide, Tap
from games.words import N_

_BOARD = "svg.con-board"
_OUTSIDE = {"black": ("O12", "O14", "L7"), "white": ("B10", "F16", "L6", "K4", "J2")}
_FREE = {"Q12", "Q14", "J1", "A10", "F17", "L1", "N1"}


def _near_the_end(state: State) -> State:
    houses = in_order(SANCTUARIES - _FREE)
    black = (*houses[::2], houses[-1])
    sheltered = {"black": black, "white": [point for point in houses if point not in black]}
    counters = {seat: tuple(in_order((*sheltered[seat], *_OUTSIDE[seat]))) for seat in state.seats}
    return replace(state, counters=counters)


def _spot(point: Point) -> tuple[float, float, float]:
    x, y = CENTRES[point].split()
    return float(x), float(y), 7


def _black(path: str, choose: str, land: str) -> Do:
    route = path.split()
    taps = Tap(choose, _BOARD, spot=_spot(route[0])), Tap(land, _BOARD, spot=_spot(route[-1]))
    return Do("black", {"type": "move", "path": route}, taps)


def _white(path: str, name: str) -> Play:
    return Play("white", {"type": "move", "path": path.split()}, name=name)


PRACTICE = Practice(
    arrange=_near_the_end,
    script=(
        Look(N_("You are Black. Three of your counters are still outside."), name="start"),
        Look(N_("Each house is a sanctuary for one counter."), _BOARD, _spot("Q14")),
        _black(
            "O12 P13",
            N_("Each turn you move one counter. Tap this one."),
            N_("It can step in any direction. Tap this dot."),
        ),
        _white("B10 A10", "stepped"),
        Look(N_("White took a sanctuary. There are not enough for everyone."), ".con-spare"),
        _black(
            "O14 Q12",
            N_("A jump is faster. Tap this counter."),
            N_("Jump over your neighbour, into the sanctuary."),
        ),
        _white("F16 F17", "jumped"),
        _black(
            "L7 L5 J3 J1",
            N_("A blue arrow shows a good move. Tap this counter."),
            N_("Three jumps in one move! Tap only the last dot."),
        ),
        _white("K4 L3", "chained"),
        Look(N_("You may jump over any colour. Nobody is captured."), _BOARD, _spot("L6")),
        _black(
            "P13 Q14",
            N_("One of yours is still outside. Tap it."),
            N_("Step into the sanctuary."),
        ),
        Look(N_("All of yours are safe, so you win. Others are left outside."), name="end"),
    ),
)

SLIDES = (
    Slide(N_("Be first to get all your counters into sanctuaries."), "goal", "start"),
    Slide(N_("On your turn, move one counter: one step, any way."), "step", "stepped"),
    Slide(N_("Or jump over a neighbour of any colour."), "jump", "jumped"),
    Slide(N_("Keep jumping if you can. Nobody is captured."), "chain", "chained"),
    Slide(N_("There is one sanctuary too few. Someone is left outside."), "ending", "end"),
)
