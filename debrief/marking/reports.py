"""One member's way through a class's lessons, to print and hand to them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from debrief.marking.questions import about_feelings, key_of
from debrief.models import Answer, Mark, Note, Opinion
from debrief.reflection import opinion
from facilitation.classes.lessons import students_by_member
from facilitation.models import Member, SchoolClass, Session, Student

_Row = TypeVar("_Row", Answer, Mark, Note, Opinion)


@dataclass
class Piece:
    """What they wrote for one question."""

    prompt: str
    answers: list[Answer] = field(default_factory=list)
    mark: Mark | None = None


@dataclass(frozen=True)
class Lesson:
    session: Session
    student: Student
    pieces: list[Piece]
    feedback: list[Note]


@dataclass(frozen=True)
class MemberReport:
    member: Member
    lessons: list[Lesson]
    #: Each statement, with what they said of it first and last.
    views: list[tuple[str, str, str]]


def reports(school_class: SchoolClass, members: Sequence[Member]) -> list[MemberReport]:
    """Paper travels, so it holds no feelings, no private note and no unreleased mark."""
    sessions = {one.pk: one for one in school_class.sessions.all()}
    students = students_by_member(school_class)
    whose = {"student__session__school_class": school_class}
    written = list(Answer.objects.filter(**whose).exclude(text=""))
    feelings = about_feelings(())
    answers = _by_student(a for a in written if a.phase != "feel" and key_of(a) not in feelings)
    marks = _by_student(Mark.objects.released().filter(**whose))
    notes = _by_student(Note.objects.filter(feedback=True, **whose))
    opinions = _by_student(Opinion.objects.filter(**whose).order_by("pk"))
    return [
        MemberReport(
            member,
            [
                Lesson(sessions[one.session_id], one, pieces, notes[one.pk])
                for one in students[member.pk]
                if (pieces := _pieces(answers[one.pk], marks[one.pk])) or notes[one.pk]
            ],
            _views(said for one in students[member.pk] for said in opinions[one.pk]),
        )
        for member in members
    ]


def _by_student(rows: Iterable[_Row]) -> dict[int | None, list[_Row]]:
    grouped: dict[int | None, list[_Row]] = defaultdict(list)
    for row in rows:
        grouped[row.student_id].append(row)
    return grouped


def _pieces(answers: list[Answer], marks: list[Mark]) -> list[Piece]:
    pieces: dict[tuple[int, str], Piece] = {}
    for one in answers:
        pieces.setdefault((one.round_id, key_of(one)), Piece(one.prompt)).answers.append(one)
    for mark in marks:
        task = mark.task
        pieces.setdefault((task.round_id, task.key), Piece(task.prompt)).mark = mark
    return list(pieces.values())


def _views(oldest_first: Iterable[Opinion]) -> list[tuple[str, str, str]]:
    """A unit asks one statement in several lessons."""
    said: dict[str, list[int]] = defaultdict(list)
    for one in oldest_first:
        said[one.statement] += filter(None, (one.before, one.after))
    return opinion.in_words(
        Opinion(statement=statement, before=values[0], after=values[-1] if values[1:] else None)
        for statement, values in said.items()
        if values
    )
