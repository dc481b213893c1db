"""Who plays which part. The objector's seat only ever goes to someone who asked for it."""

from collections.abc import Sequence

from games.amoc.hearing import Hearing
from games.amoc.state import CO, MAX_PLAYERS, MR, tribunal_seats
from games.rules import Seat
from games.seating import Holder, Seating

TRIBUNAL_SEATS = MAX_PLAYERS - 1
COMPUTER_TRIBUNAL = 3


def arrange(
    objectors: Sequence[int],
    tribunal: Sequence[int],
    style: str,
    handed_over: Sequence[Holder] = (),
) -> dict[Seat, Holder]:
    """The first of the tribunal is the MR. Beyond seven, students share the panel's seats.

    `handed_over` are the seats that the computer plays while their students watch.
    """
    handed_over = handed_over[: TRIBUNAL_SEATS - bool(tribunal)]
    count = min(len(tribunal), TRIBUNAL_SEATS - len(handed_over))
    teams: list[list[int]] = [[] for _ in range(count)]
    for place, student in enumerate(tribunal):
        teams[place if place < count else -1 - place % count].append(student)
    holders = [*(Holder(tuple(team)) for team in teams), *handed_over]
    holders = holders or [Holder(computer=style)] * COMPUTER_TRIBUNAL
    objector = Holder(tuple(objectors), None if objectors else style)
    seats = dict(zip(tribunal_seats(len(holders) + 1), holders, strict=True))
    return {CO: objector, **seats}


def _players(seating: Seating) -> list[int]:
    """The tribunal's students from the MR down, then the objector's."""
    seats = sorted(seating.seats, key=lambda seat: seat == CO)
    return list(dict.fromkeys(one for seat in seats for one in seating.seats[seat].players))


def _handed_over(seating: Seating) -> list[Holder]:
    return [holder for holder in seating.seats.values() if holder.computer and holder.students]


def undecided(hearing: Hearing) -> list[int]:
    return [student for student in _players(hearing.seating) if str(student) not in hearing.parts]


def held_last(hearing: Hearing, seat: Seat, student: int | None) -> bool:
    """Whether the student had this leading seat in the group's last hearing."""
    return bool(hearing.earlier) and student in hearing.earlier[-1].leads[seat]


def _whose_turn(hearing: Hearing, seat: Seat, line: Sequence[int]) -> list[int]:
    """The line, with those first who did not have the seat last time and have had it least."""

    def turns(student: int) -> tuple[bool, int]:
        had = sum(student in case.leads[seat] for case in hearing.earlier)
        return held_last(hearing, seat, student), had

    return sorted(line, key=turns)


def cast(hearing: Hearing, style: str, unchosen: str = "tribunal") -> Seating:
    """Seat everyone as they chose, and in the part `unchosen` if they have not.

    Of several volunteers with an equal claim, the last in line is the objector.
    """
    seating = hearing.seating
    chose = {student: hearing.parts.get(str(student), unchosen) for student in _players(seating)}
    objectors = [student for student, part in chose.items() if part == "objector"]
    if hearing.casting == "computer_tribunal":
        return seating.rearranged(arrange(objectors, (), style))
    objectors = _whose_turn(hearing, CO, objectors[::-1])[:1]
    tribunal = [one for one, part in chose.items() if part != "observer" and one not in objectors]
    tribunal = _whose_turn(hearing, MR, tribunal)
    if objectors and tribunal and _as_last_time(hearing, objectors[0], tribunal[0]):
        objectors, tribunal = [], objectors + tribunal
    return seating.rearranged(arrange(objectors, tribunal, style, _handed_over(seating)))


def _as_last_time(hearing: Hearing, objector: int, representative: int) -> bool:
    """A pair with one volunteer can pass the roles on only if the computer is the objector."""
    return held_last(hearing, CO, objector) and held_last(hearing, MR, representative)


def pass_on(seating: Seating, style: str) -> Seating:
    """Everyone moves one place: the objector to MR, and the last member to first claim on CO.

    Observers get a place at the end of the line, so that the hearing waits for their choice.
    """
    line = _players(seating)
    line = [*line[-1:], *line[:-1], *seating.observers]
    return seating.rearranged(arrange((), line, style, _handed_over(seating)))


def _seat_for(seating: Seating, student: int, part: str) -> Seat | None:
    """The student's own seat if it is of that part. For an observer a free one, or one to share."""
    own = seating.seats_of(student)
    open_seats = own or [seat for seat, holder in seating.seats.items() if not holder.students]
    seat = next((seat for seat in open_seats if (seat == CO) == (part == "objector")), None)
    if seat or own or part == "objector":
        return seat
    teams = {seat: len(one.players) for seat, one in seating.seats.items() if seat != CO}
    played = [seat for seat, size in teams.items() if size]
    return min(played, key=lambda seat: (seat == MR, teams[seat]), default=None)


def open_parts(hearing: Hearing, student: int) -> tuple[str, ...]:
    seating = hearing.seating
    plays = any(student in holder.players for holder in seating.seats.values())
    if hearing.phase == "over" or not (plays or student in seating.observers):
        return ()
    barred = {"computer_objector": "objector", "computer_tribunal": "tribunal"}.get(hearing.casting)
    parts = [part for part in ("objector", "tribunal") if part != barred]
    if hearing.cast:
        # The teacher's own seating outranks the round's setting.
        offered = ("objector", "tribunal") if seating.seats_of(student) else parts
        parts = [part for part in offered if _seat_for(seating, student, part)]
    return (*parts, "observer")


def must_choose(hearing: Hearing, student: int) -> bool:
    """True for whoever has not read the note, or was put in the objector's seat unasked."""
    part = hearing.parts.get(str(student))
    unasked = hearing.cast and part != "objector" and student in hearing.seating.seats[CO].players
    return (part is None or unasked) and bool(open_parts(hearing, student))


def take_part(hearing: Hearing, student: int, part: str, style: str) -> Seating:
    """Before the casting a choice moves nobody, except an observer who comes back."""
    seating = hearing.seating
    if not hearing.cast:
        if part == "observer" or student not in seating.observers:
            return seating
        seats = arrange((), [*_players(seating), student], style, _handed_over(seating))
        return seating.rearranged(seats)
    rest = seating.without(student, style)
    if part == "observer":
        return Seating(rest.seats, (*rest.observers, student))
    seat = _seat_for(seating, student, part)
    if seat is None or seating.seats_of(student):
        return seating
    return rest.with_holder(seat, Holder((*rest.seats[seat].players, student)))
