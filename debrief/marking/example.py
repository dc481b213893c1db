"""The example class's marks. They are drawn by lot, and say so: nothing reads the answers."""

import secrets

from django.utils.translation import gettext as _

from debrief.marking import marks
from debrief.marking.questions import Question, markable
from facilitation.models import Session


def questions_of(session: Session) -> list[Question]:
    """One for each round: what the students learned, if that was asked in writing."""
    asked = (markable(round_) for round_ in session.rounds.all())
    return [max(each, key=_fitness) for each in asked if each]


def _fitness(question: Question) -> tuple[int, bool]:
    phases = {answer.phase for answers in question.answers.values() for answer in answers}
    return len(question.answers), "learned" in phases


def add_marks(session: Session) -> None:
    comment = _("Example mark, drawn by lot. In your classes, only teachers mark.")
    students = session.students.filter(is_computer=True)
    for question in questions_of(session):
        criteria = marks.criteria_for(marks.task_of(question), session.owner)
        for student in students:
            points = {place: 1 + secrets.randbelow(one.most) for place, one in enumerate(criteria)}
            marks.give(question, session.owner, marks.Change(student.pk, points, comment))
        if task := marks.task_of(question):
            marks.release(task)
