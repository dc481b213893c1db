"""Who of a class was absent from each lesson, and who has not finished its debrief."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from debrief.models import CatchUp, Reflection
from facilitation.classes.lessons import students_by_member
from facilitation.models import Member, Round, SchoolClass, Session, Student
from facilitation.values.modes import JOINED


@dataclass
class Gaps:
    """Of one session. Those in `offered` and `caught_up` were absent too."""

    session: Session
    absent: list[Member] = field(default_factory=list)
    offered: list[Member] = field(default_factory=list)
    caught_up: list[Member] = field(default_factory=list)
    unfinished: list[Member] = field(default_factory=list)

    @property
    def settled(self) -> bool:
        return not (self.absent or self.offered or self.unfinished)


def gaps(school_class: SchoolClass, members: Sequence[Member]) -> list[Gaps]:
    """Newest first, for the sessions in which a round has begun and somebody is missing.

    Of two rounds of one game, finishing either is enough.
    """
    rounds = Round.objects.filter(
        session__school_class=school_class, rehearsal=False, mode__in=JOINED
    )
    taught = defaultdict(set)
    for session, *lesson in rounds.values_list("session", "game_id", "reading"):
        taught[session].add(tuple(lesson))
    finished = defaultdict(set)
    done = Reflection.objects.filter(round__in=rounds).exclude(finished_at=None)
    for student, *lesson in done.values_list("student", "round__game_id", "round__reading"):
        finished[student].add(tuple(lesson))
    seats: dict[tuple[int, int], list[Student]] = defaultdict(list)
    for member_id, students in students_by_member(school_class).items():
        for one in students:
            seats[member_id, one.session_id].append(one)
    offers = CatchUp.objects.filter(session__school_class=school_class)
    offered = set(offers.values_list("member", "session"))

    def of(session: Session) -> Gaps:
        found = Gaps(session)
        for member in members:
            own = seats[member.pk, session.pk]
            whole = taught[session.pk] <= {lesson for one in own for lesson in finished[one.pk]}
            if not all(one.catching_up for one in own):
                found.unfinished += [] if whole else [member]
            elif whole:
                found.caught_up.append(member)
            elif (member.pk, session.pk) in offered:
                found.offered.append(member)
            elif member.joined_at <= session.created_at:
                found.absent.append(member)
        return found

    every = (of(session) for session in school_class.sessions.all() if session.pk in taught)
    return [one for one in every if one.caught_up or not one.settled]
