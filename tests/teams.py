"""Playing a table as the teacher at the large board does."""

from random import Random

from facilitation.live.board import Board
from facilitation.live.room import load_room
from facilitation.models import Table
from facilitation.tables import play
from facilitation.tables.planned import Planned
from games.registry import GAMES
from games.step import Viewer
from tests.lesson import now


def start_teams(teacher, session, game_id, **settings):
    session.change(planned=Planned(GAMES[game_id], settings).stored)
    form = {"mode": "projector"} | ({"after": n} if (n := session.rounds.count()) else {})
    assert teacher.post(f"/sessions/{session.pk}/round/start/", form).status_code == 200
    return Table.objects.select_related("round").get(round=session.rounds.last())


def board_of(table, seat=None, seq=0, room=None):
    session = table.round.session
    screen = Board(session.pk, "en", session.owner_id, table.pk, seat, seq)
    return screen.draw(room or load_room(session.pk))


def enter(table, random=None):
    """Enter the move that the computer would make for a seat that the table waits for."""
    snapshot = now(table)
    step = snapshot.step
    if getattr(snapshot.view(snapshot.index), "phase", "") == "note":
        return play.move_for(table.pk, None, {"type": "begin", "objector": "panel1"})
    for seat in sorted(step.may_act(snapshot.state)):
        view, style = step.view(snapshot.state, Viewer(seat)), next(iter(snapshot.game.styles))
        if (action := step.computer_move(view, style, random or Random(0))) is not None:
            action |= {"how": "aloud"} if "how" in action else {}
            return play.move_for(table.pk, seat, action, moment=snapshot.moment(seat))
    raise AssertionError("Nobody can move")


def enter_game(table, most=2000):
    random = Random(1)
    for _ in range(most):
        if now(table).game_over:
            return
        enter(table, random)
