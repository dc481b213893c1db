"""Giving marks, and releasing them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _

from debrief.marking import rubric
from debrief.marking.questions import Question
from debrief.models import Mark, MarkedTask
from debrief.models.marking import Criterion
from debrief.review.marks import settle_signs
from facilitation.models import Student, Teacher
from facilitation.plumbing.refusals import Refused
from facilitation.tables.rounds import lock


@dataclass(frozen=True)
class Change:
    """Only what the teacher touched, so that two devices do not undo each other's work."""

    student: int
    #: By the criterion's place. None takes the points back.
    points: Mapping[int, int | None] = field(default_factory=dict)
    comment: str | None = None
    revision: int = 0
    #: The digests of the rubric and of the answer that the teacher had before them.
    rubric: str = ""
    read: str = ""


def task_of(question: Question) -> MarkedTask | None:
    return question.round.marked_tasks.filter(key=question.key).first()


def criteria_for(task: MarkedTask | None, teacher: Teacher) -> list[Criterion]:
    return task.criteria if task else rubric.criteria_of(teacher)


@transaction.atomic
def give(question: Question, teacher: Teacher, change: Change) -> Mark:
    """A released mark that changes is hidden from its student until it is released again."""
    session = lock(question.round.session)
    student = session.students.get(pk=change.student)
    task = task_of(question)
    criteria = criteria_for(task, teacher)
    _check(change, criteria)
    task = task or question.round.marked_tasks.create(
        key=question.key, prompt=question.prompt, rubric=msgspec.to_builtins(criteria)
    )
    empty = {"points": [None] * len(criteria)}
    mark = task.marks.get_or_create(student=student, defaults=empty)[0]
    if change.revision < mark.revision:
        return mark
    points = [change.points.get(place, given) for place, given in enumerate(mark.points)]
    comment = mark.comment if change.comment is None else change.comment
    mark.released &= (points, comment) == (mark.points, mark.comment)
    mark.points, mark.comment, mark.revision = points, comment, change.revision
    mark.read = change.read or question.read(student.pk)
    mark.save()
    session.mark_used()
    settle_signs(session)
    return mark


def _check(change: Change, criteria: list[Criterion]) -> None:
    if change.points and change.rubric and change.rubric != rubric.digest(criteria):
        raise Refused("rubric", _("The rubric has changed. Reload the page, and mark this again."))
    for place, points in change.points.items():
        if place >= len(criteria) or (points or 0) > criteria[place].most:
            raise Refused("level", _("The rubric has no such level."))


@transaction.atomic
def release(task: MarkedTask) -> int:
    """Those that are fully marked, and comments that have no points. Returns how many."""
    session = lock(task.round.session)
    ready = [one for one in task.marks.filter(released=False) if _is_ready(one)]
    task.marks.filter(pk__in=[one.pk for one in ready]).update(released=True)
    Student.objects.filter(marks__in=ready).update(has_new_feedback=True)
    session.change()
    return len(ready)


def _is_ready(mark: Mark) -> bool:
    return mark.total is not None or bool(mark.comment and set(mark.points) == {None})


@transaction.atomic
def take_back(task: MarkedTask) -> None:
    session = lock(task.round.session)
    task.marks.update(released=False)
    settle_signs(session)


@transaction.atomic
def clear(task: MarkedTask) -> None:
    session = lock(task.round.session)
    task.delete()
    settle_signs(session)
