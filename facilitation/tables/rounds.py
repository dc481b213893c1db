"""Opening rounds and tables, and stopping their clocks."""

import logging
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any

import msgspec
from django.db import OperationalError, transaction
from django.db.models import F, QuerySet
from django.dispatch import Signal
from django.utils import timezone

from facilitation.models import Round, Session, Student, Table
from facilitation.plumbing.prepared import prepared
from facilitation.plumbing.refusals import Refused
from facilitation.tables.interventions import admit, close, stop
from facilitation.tables.service import append
from facilitation.tables.snapshot import decode
from facilitation.values.log import Deed
from facilitation.values.modes import Mode
from games.game import Game
from games.plug_ins import NotInstalledError
from games.seating import Seating
from games.step import IN_TURN

log = logging.getLogger(__name__)

#: Sent with `session` and the time that it has `lost`, for the clocks that other apps keep.
resumed = Signal()
#: Sent with `session` and the `mode` that it is about to get.
mode_changing = Signal()


@prepared
def _locked(pk: int) -> QuerySet[Session]:
    return Session.objects.select_for_update(no_key=True).filter(pk=pk).order_by()


def lock(session: Session) -> Session:
    """The session as it is now. Others who lock it wait for the end of this transaction.

    A transaction that will change the session takes this lock before any table's or student's.
    In the other order, two can deadlock on PostgreSQL.
    """
    for found in _locked(session.pk):
        return found
    raise Session.DoesNotExist


@transaction.atomic
def set_mode(session: Session, mode: Mode) -> None:
    if mode != lock(session).mode:
        mode_changing.send(Session, session=session, mode=mode)
        session.change(mode=mode.value)


def unfinished(session: Session) -> list[Table]:
    tables = Table.objects.filter(round__session=session, over=False)
    return list(tables.select_related("round"))


@transaction.atomic
def start_round(
    session: Session,
    game: Game,
    settings: dict[str, Any],
    seatings: Sequence[Seating],
    mode: Mode = Mode.OWN,
) -> Round:
    """Close the last round's tables and open new ones. With no seatings it is a reading round."""
    session = lock(session)
    set_mode(session, mode)
    close_tables(session)
    session.students.update(table=None)
    settings = {**game.default_settings(), **settings}
    scenario_name = settings.pop("scenario_name", "")
    settings.pop(IN_TURN, None)
    settings |= {IN_TURN: True} if mode == Mode.SHARED else {}
    students = session.students
    nobody_real = students.exists() and not students.filter(is_computer=False, is_teacher=False)
    round_ = session.rounds.create(
        number=session.rounds.count() + 1,
        game_id=game.id,
        settings=settings,
        mode=mode.value,
        scenario_name=scenario_name,
        rehearsal=mode.needs_joining and nobody_real,
        reading=not seatings,
        debriefing=not seatings,
    )
    for number, seating in enumerate(seatings, 1):
        _open(round_, number, seating)
    # The last round's debrief has stopped the lesson clock. It runs again if there is time.
    debrief_at = session.ends_at and session.ends_at - timedelta(minutes=session.debrief_minutes)
    if debrief_at and debrief_at <= (session.paused_at or timezone.now()):
        debrief_at = None
    session.change(projecting={}, planned={}, debrief_at=debrief_at)
    return round_


@transaction.atomic
def add_table(round_: Round, seating: Seating) -> Table:
    """One more table in a running round, for students who are at none."""
    round_.session = lock(round_.session)
    last = round_.tables.order_by("number").last()
    table = _open(round_, last.number + 1 if last else 1, seating)
    round_.session.change()
    return table


@transaction.atomic
def rematch(student: Student, table_id: int) -> None:
    """The group's next game. Whoever taps second finds it already open."""
    session = lock(student.session)
    table = student.tables.select_related("round").filter(pk=table_id).first()
    if table is None:
        raise Refused("not_at_table")
    if Table.objects.filter(follows=table).exists():
        return
    game = table.round.game
    snapshot = decode(game, table.snapshot)
    seating = snapshot.seating
    if session.paused_at:
        raise Refused("paused")
    if not table.over:
        raise Refused("not_over")
    if not table.round.offers_rematch or student.table_id != table.pk:
        raise Refused("over")
    table.round.session = session
    here = dict(Student.objects.filter(table=table).values_list("pk", "is_computer"))
    # A game may give its observers a seat, which would wait for a computer student for ever.
    watching = tuple(one for one in seating.observers if here.get(one))
    for gone in (*(set(seating.students) - set(here)), *watching):
        seating = seating.without(gone, game.stand_in(table.round.settings))
    seating = game.rematch(seating)
    seating = Seating(seating.seats, seating.observers + watching)
    _open(table.round, table.number, seating, table, game.play.hand_on(snapshot.states[0]))
    session.change()


def _open(
    round_: Round, number: int, seating: Seating, follows: Table | None = None, earlier: Any = None
) -> Table:
    table = round_.tables.create(number=number, follows=follows)
    admit(table, seating)
    action = msgspec.to_builtins(seating) | ({"earlier": earlier} if earlier else {})
    if round_.mode == Mode.PAPER:
        action["paper"] = True
    append(table, None, Deed("start", "teacher", action=action))
    return table


@transaction.atomic
def call_to_debrief(session: Session) -> None:
    """Stop the newest round's games. Any steps that follow a game are still played."""
    if round_ := lock(session).rounds.last():
        round_.debriefing = True
        round_.save(update_fields=["debriefing"])
        for table in round_.tables.filter(over=False):
            _end(table, stop)
    session.change(debrief_at=None)


@transaction.atomic
def close_tables(session: Session) -> None:
    for table in Table.objects.filter(round__session=lock(session), over=False):
        _end(table, close)


def _end(table: Table, how: Callable[[Table], None]) -> None:
    """A table that fails is given up, so that the rest of the class can move on."""
    try:
        how(table)
    except (OperationalError, NotInstalledError):
        raise
    except Exception:
        log.exception("Table %s could not be ended", table.pk)
        Table.objects.filter(pk=table.pk).update(over=True, deadline=None, due_at=None)


@transaction.atomic
def pause(session: Session) -> None:
    if not lock(session).paused_at:
        session.change(paused_at=timezone.now())


@transaction.atomic
def resume(session: Session) -> None:
    """Every clock goes on from where it stood."""
    now = lock(session)
    if now.paused_at is None:
        return
    lost = timezone.now() - now.paused_at
    running = Table.objects.filter(round__session=session, over=False)
    running.update(deadline=F("deadline") + lost, due_at=F("due_at") + lost)
    running.filter(moved_at__gt=now.paused_at).update(moved_at=now.paused_at)
    running.update(moved_at=F("moved_at") + lost)
    resumed.send(Session, session=session, lost=lost)
    session.change(
        paused_at=None,
        ends_at=now.ends_at and now.ends_at + lost,
        debrief_at=now.debrief_at and now.debrief_at + lost,
    )
