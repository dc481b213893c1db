"""From the students who are present to a round's tables."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from random import SystemRandom

from django.db import transaction
from django.utils.translation import gettext as _

from facilitation.classroom import device_groups, grouping, paper_tables, teams
from facilitation.classroom.grouping import Groups
from facilitation.models import Round, Session, Student
from facilitation.plumbing.language import isolated
from facilitation.plumbing.refusals import Refused
from facilitation.tables import attendance, rounds
from facilitation.tables.planned import Planned
from facilitation.tables.snapshot import decode
from facilitation.values.modes import JOINED, Mode
from games.registry import GAMES
from games.seating import Holder, Seating

_random = SystemRandom()
#: How each mode that starts with nobody joined makes its tables.
_WITHOUT_JOINING: dict[Mode, Callable[[Session, Planned], list[Seating]]] = {
    Mode.PROJECTOR: teams.one_table,
    Mode.PAPER: paper_tables.seatings,
}


def present(session: Session) -> list[Student]:
    """All who get a seat, which includes those whose device has only just gone quiet."""
    return list(session.students.filter(attendance.expected(), removed=False))


def kept_apart(session: Session) -> set[tuple[int, int]]:
    pairs = Student.apart.through.objects.filter(from_student__session=session)
    return set(pairs.values_list("from_student", "to_student"))


def check_apart(groups: Groups, students: Iterable[Student], session: Session) -> None:
    if clashes := grouping.clashes(groups, kept_apart(session)):
        first, second = (isolated(one.label) for one in students if one.pk in clashes[0])
        message = _("You asked to keep %(first)s and %(second)s apart. Move one of them.")
        raise Refused("apart", message % {"first": first, "second": second})


def last_groups(session: Session) -> Groups:
    """Those of the session's last game, or else of its class's last."""
    if round_ := session.rounds.filter(reading=False, mode__in=JOINED).last():
        return _groups_in(round_)
    return _from_last_lesson(session) if session.school_class_id else []


def _groups_in(round_: Round) -> Groups:
    tables = round_.tables.filter(rematch=None)
    groups = [decode(round_.game, table.snapshot).seating.students for table in tables]
    return grouping.only(groups, {student for group in groups for student in group})


def _from_last_lesson(session: Session) -> Groups:
    played = Round.objects.filter(
        session__school_class=session.school_class_id,
        game_id__in=list(GAMES),
        reading=False,
        rehearsal=False,
        mode__in=JOINED,
    )
    if not (round_ := played.order_by("started_at").last()):
        return []
    today = {
        member: student.pk
        for student in session.students.filter(removed=False)
        for member in student.member_ids
    }
    then = {one.pk: one.member_ids for one in round_.session.students.all()}
    groups = [
        [today[member] for student in group for member in then.get(student, ()) if member in today]
        for group in _groups_in(round_)
    ]
    # Two who sat apart may share a device today.
    return grouping.only((dict.fromkeys(group) for group in groups), set(today.values()))


def saved_groups(session: Session, planned: Planned) -> Groups:
    if planned.keep and not planned.groups:
        return grouping.parted(last_groups(session), kept_apart(session))
    return planned.groups


def make_groups(
    session: Session, planned: Planned, students: Sequence[Student], given: Groups | None = None
) -> Groups:
    """The `given` groups, less the absent. Everyone else is shuffled into new ones.

    Those who pass a device round stay together.
    """
    groups = grouping.only(given or [], {student.pk for student in students})
    groups = device_groups.gathered(groups, students)
    placed = {student for group in groups for student in group}
    rest = [student.pk for student in students if student.pk not in placed]
    sizes = planned.game.table_sizes(len(rest), planned.all_settings) if rest else []
    return groups + grouping.shuffled(rest, sizes, kept_apart(session), _random)


@transaction.atomic
def start(
    session: Session,
    planned: Planned,
    given: Groups | None = None,
    *,
    after: int | None = None,
    students: Collection[Student] | None = None,
    end_games: bool = True,
    mode: Mode | None = None,
) -> Round | None:
    """Does nothing unless round `after` is still the newest, so that a double tap starts one.

    It seats `students`, or else all who are present. Without `end_games` it refuses, with the
    code "running", while any table has not finished. Without a `mode`, the session's holds.
    """
    session = rounds.lock(session)
    if after is not None and after != session.rounds.count():
        return None
    if session.archived_at:
        raise Refused("archived", _("This session is archived. Reopen it in its settings."))
    mode = mode or Mode(session.mode)
    planned = planned.up_to_date(session.owner_id)
    if planned.reading:
        seatings = []
    elif mode in _WITHOUT_JOINING:
        seatings = _WITHOUT_JOINING[mode](session, planned)
    else:
        seatings = _seat_joined(session, planned, given, students)
    if not end_games and rounds.unfinished(session):
        raise Refused("running", _("Some tables have not finished yet. Stop them first."))
    return rounds.start_round(session, planned.game, planned.settings, seatings, mode)


def _seat_joined(
    session: Session, planned: Planned, given: Groups | None, students: Collection[Student] | None
) -> list[Seating]:
    if students is None:
        students = [one for one in present(session) if one.pk not in planned.left_out]
    if not (seated := list(students)):
        raise Refused("nobody", _("Nobody is here yet. Students join with the code."))
    wanted = saved_groups(session, planned) if given is None else given
    groups = make_groups(session, planned, seated, wanted)
    if given is None:
        check_apart(groups, seated, session)
    return [_seat(planned, group, seated) for group in groups]


@transaction.atomic
def seat_latecomers(session: Session) -> None:
    """New tables for all who have none. The computer fills the gaps."""
    round_ = rounds.lock(session).rounds.last()
    if round_ is None or round_.debriefing:
        raise Refused("over")
    planned = Planned(round_.game, round_.settings)
    for student in present(session):
        device_groups.sit_with_group(student)
    students = [student for student in present(session) if student.table_id is None]
    for group in make_groups(session, planned, students):
        rounds.add_table(round_, _seat(planned, group, students))


def _seat(planned: Planned, group: Sequence[int], students: Sequence[Student]) -> Seating:
    """The computer plays for its own students, in each style. In a mixed team they only watch."""
    computers = {student.pk for student in students if student.is_computer}
    seating = planned.game.seat(group, planned.all_settings)
    styles = list(planned.game.styles)

    def played(holder: Holder) -> Holder:
        if holder.students and computers.issuperset(holder.students):
            return replace(holder, computer=styles[holder.students[0] % len(styles)])
        return replace(
            holder, students=tuple(one for one in holder.students if one not in computers)
        )

    return seating.rearranged({seat: played(one) for seat, one in seating.seats.items()})
