"""The moves of a table's race that stand out, each drawn on the board."""

from django.utils.translation import gettext as _

from debrief.declarations.parts import Played, Reading
from games.conspirators.board import PLACES, SANCTUARIES, SIZE
from games.conspirators.state import State


def moves(played: Played) -> tuple[dict[str, str], Reading] | None:
    board: State = played.view.board
    notable = {
        "first": (board.first_shelter, _("First one safe")),
        "chain": (board.longest_chain, _("Longest jump")),
        "last": (board.last_move, _("Last move")),
    }
    made = {key: move for key, (move, _label) in notable.items() if move}
    if len(made) < 2:
        return None
    in_order = dict(sorted(made.items(), key=lambda one: one[1].number))
    context = {
        "routes": {key: [PLACES[point] for point in move.route] for key, move in in_order.items()},
        "houses": sorted(PLACES[point] for point in SANCTUARIES),
        "size": SIZE,
    }
    drawing = Reading("debrief/reflection/moves.html", context)
    return {key: notable[key][1] for key in in_order}, drawing
