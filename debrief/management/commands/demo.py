from typing import Any

from django.core.management import BaseCommand
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext

from debrief.marking import example
from facilitation.accounts.links import first_teacher
from facilitation.classroom import rehearsal, sessions, starting
from facilitation.models import Session, Teacher
from facilitation.tables.planned import Planned
from facilitation.tables.rounds import call_to_debrief
from games.registry import GAMES

STUDENTS = 8
_MARKS_EACH = 3


class Command(BaseCommand):
    help = "Give the first teacher an example lesson and class, played by computer students."

    @transaction.atomic
    def handle(self, **_: Any) -> None:
        teacher = first_teacher()
        if teacher.classes.filter(is_example=True).exists():
            return
        self.stdout.write("Playing the example lesson. This happens once, and may take a minute...")
        self.stdout.flush()
        with translation.override(teacher.language or "en"):
            session = _earlier_example(teacher) or _play(teacher)
            _make_class(session)
            example.add_marks(session)


def _earlier_example(teacher: Teacher) -> Session | None:
    """One that is still whole, and holds no real student's work, saves playing another."""
    for session in teacher.sessions.filter(is_example=True, school_class=None):
        cast = [one.is_computer for one in session.students.filter(is_teacher=False)]
        whole = len(cast) >= STUDENTS and len(example.questions_of(session)) >= _MARKS_EACH
        if whole and all(cast):
            return session
    return None


def _play(teacher: Teacher) -> Session:
    title = gettext("Example lesson, played by the computer")
    session = sessions.open_session(teacher, title, None, is_example=True)
    rehearsal.fill(session, STUDENTS)
    # The first game is played last, so that it is the one on the wall.
    for game in reversed(GAMES.values()):
        if round_ := starting.start(session, Planned(game)):
            rehearsal.play_out(round_)
    call_to_debrief(session)
    return session


def _make_class(session: Session) -> None:
    name = gettext("Example class, played by the computer")
    school_class = session.owner.classes.create(name=name, is_example=True)
    for student in session.students.filter(is_computer=True):
        student.member = school_class.members.create(
            name=student.label, joined_at=session.created_at
        )
        student.save(update_fields=["member"])
    session.change(school_class=school_class)
