"""The computer's temperaments. They differ only in when they attack."""

from collections.abc import Callable, Iterator
from random import Random

from games.rules import Action, Seat
from games.war_game import violence
from games.war_game.scenario import DECKS, Card, opponent
from games.war_game.state import ATTACK, REBUILD, Board, View
from games.words import N_

STYLES = {
    "forgives": N_("Retaliates but forgives"),
    "retaliates": N_("Retaliates"),
    "never": N_("Never attacks"),
    "always": N_("Always attacks"),
}


def _ever_attacked(view: View) -> bool:
    return any(turn.seat != view.seat for turn in view.attacks)


def _just_attacked(view: View) -> bool:
    return any(turn.kind == ATTACK and turn.seat != view.seat for turn in view.history[-1:])


WANTS_TO_ATTACK: dict[str, Callable[[View], bool]] = {
    "forgives": _just_attacked,
    "retaliates": _ever_attacked,
    "never": lambda view: False,
    "always": lambda view: True,
}


def choose(view: View, style: str, random: Random) -> Action | None:
    seat = view.seat
    if seat is None:
        return None
    side = view.sides[seat]
    if side.owed and not view.history:
        return {"type": "open", "foreign": random.choice(side.mixes)}
    if side.owed:
        return {"type": "draw", "deck": random.choice([one for one in DECKS if side.decks[one]])}
    if not view.may_play:
        return None
    if WANTS_TO_ATTACK[style](view) and (attacks := list(_attacks(view, seat))):
        random.shuffle(attacks)
        return max(attacks, key=lambda scored: scored[0])[1]
    return _rebuild(view, seat, random)


def _attacks(view: View, seat: Seat) -> Iterator[tuple[int, Action]]:
    """The best use of each card from each side, with what it gains."""
    for card in map(view.scenario.card, dict.fromkeys(view.hand)):
        for source, places, most in view.openings(seat, card):
            gains = {place: _gain(view.board, seat, card, [place], source) for place in places}
            best, *rest = sorted(places, key=gains.__getitem__, reverse=True)[:most]
            targets = sorted([best, *(place for place in rest if gains[place] > 0)])
            action = violence.attack_action(view.scenario, card, targets, source)
            yield _gain(view.board, seat, card, targets, source), action


def _gain(board: Board, seat: Seat, card: Card, targets: list[int], source: int | None) -> int:
    return _standing(violence.strike(board, seat, card, targets, source), seat) - _standing(
        board, seat
    )


def _standing(board: Board, seat: Seat) -> int:
    """A flag is weighed as two figures."""
    return sum(land[seat] - land[opponent(seat)] + 2 * (land.flag == seat) for land in board)


def _rebuild(view: View, seat: Seat, random: Random) -> Action:
    """Gives up its weakest card, and mends its own territories first."""
    card = min(
        map(view.scenario.card, view.hand), key=lambda one: one.removes * one.reach - one.loses
    )
    ruins = [place for place, land in enumerate(view.board) if land.chips]
    own = [place for place in ruins if view.board[place].flag == seat]
    territory = view.scenario.territories[random.choice(own or ruins)].id if ruins else None
    return {"type": REBUILD, "card": card.id, "territory": territory}
