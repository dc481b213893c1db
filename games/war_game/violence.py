"""What an attack takes, and what it does."""

from collections.abc import Sequence
from dataclasses import replace

from games.rules import Action, Refusal, Seat
from games.war_game.scenario import CHIPS, GREEN, Card, Scenario
from games.war_game.state import ATTACK, Board, Land, count_chips


def attack_action(
    scenario: Scenario, card: Card, targets: Sequence[int], source: int | None
) -> Action:
    named = [scenario.territories[place].id for place in targets]
    origin = {} if source is None else {"from": scenario.territories[source].id}
    return {"type": ATTACK, "card": card.id, "targets": named, **origin}


def check(
    scenario: Scenario,
    board: Board,
    seat: Seat,
    card: Card,
    targets: Sequence[int],
    source: int | None,
) -> None:
    """Refuse an attack that lacks the own figures it takes."""
    territories = scenario.territories
    for place in targets:
        target = territories[place]
        if source is not None and source not in scenario.neighbours(place):
            raise Refusal("not_neighbours", source=territories[source].name, territory=target.name)
        if board[place][seat] < card.garrison:
            raise Refusal(
                "too_few_there", card=card.name, territory=target.name, count=card.garrison
            )
    if source is not None and board[source][seat] < card.moves * len(targets):
        raise Refusal(
            "too_few_to_move",
            card=card.name,
            territory=territories[source].name,
            count=card.moves * len(targets),
        )


def strike(
    board: Board, seat: Seat, card: Card, targets: Sequence[int], source: int | None
) -> Board:
    lands = list(board)
    spare_chips = CHIPS - count_chips(board)
    for place in targets:
        if source is not None:
            lands[source] = _changed(lands[source], seat, own=-card.moves)
        before = lands[place]
        after = _changed(before, seat, own=card.moves - card.loses, opposing=-card.removes)
        if spare_chips and after.total < before.total + card.moves:
            after = replace(after, chips=after.chips + 1)
            spare_chips -= 1
        lands[place] = after
    return tuple(
        land if land.majority in (None, land.flag) else replace(land, flag=land.majority)
        for land in lands
    )


def _changed(land: Land, seat: Seat, own: int, opposing: int = 0) -> Land:
    green, blue = (own, opposing) if seat == GREEN else (opposing, own)
    return replace(land, green=max(0, land.green + green), blue=max(0, land.blue + blue))
