"""A table's war, turn by turn."""

from django.utils import translation
from django.utils.translation import gettext as _

from debrief.declarations.parts import Played, Reading
from debrief.declarations.timeline import Beat, timeline
from games.war_game.scenario import SEATS
from games.war_game.state import ATTACK, Turn, View
from games.war_game.words import seat_name


def turns(played: Played) -> tuple[dict[str, str], Reading] | None:
    view: View = played.view
    above, below = (seat_name(seat, translation) for seat in SEATS)
    beats, hint = list(map(_beat, view.history)), _("Bars are attacks. Tap one turn.")
    return timeline(beats, above, below, hint, "debrief/reflection/war_game.css")


def _beat(turn: Turn) -> Beat:
    if turn.kind == ATTACK:
        text = _("Turn %(turn)s: %(side)s attacked. Lost: %(count)s.")
    elif turn.targets:
        text = _("Turn %(turn)s: %(side)s rebuilt.")
    else:
        text = _("Turn %(turn)s: %(side)s passed.")
    side, lost = seat_name(turn.seat, translation), turn.lost.total
    label = text % {"turn": turn.number, "side": side, "count": lost}
    size = lost + 1 if turn.kind == ATTACK else 0
    if turn.seat == SEATS[0]:
        return Beat(turn.number, label, above=size)
    return Beat(turn.number, label, below=size)
