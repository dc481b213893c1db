"""What a class's pages cost as its term gets long, and as other classes fill the database."""

import time
from statistics import median

import msgspec
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from debrief.marking import rubric
from debrief.models import Answer, Mark, Reflection
from facilitation.classes import lessons
from facilitation.models import Member, SchoolClass, Student, Teacher
from tests.lesson import client_of

MEMBERS, LESSONS = 35, 40
PAGES = {
    "class": "",
    "gradebook": "gradebook/",
    "csv": "gradebook/?format=csv",
    "reports": "reports/",
}


@transaction.atomic
def taught_class(teacher: Teacher, taught: int) -> SchoolClass:
    """In each lesson one member is absent, one does not finish, and all who came are marked."""
    school_class = teacher.classes.create(name=f"Class {teacher.classes.count()}")
    members = Member.objects.bulk_create(
        Member(school_class=school_class, name=f"Student {number}") for number in range(MEMBERS)
    )
    criteria, now = msgspec.to_builtins(rubric.shipped()), timezone.now()
    for number in range(taught):
        session = lessons.open_session(school_class, f"Lesson {number}", None)
        round_ = session.rounds.create(number=1, game_id="amoc", settings={}, reading=True)
        students = Student.objects.bulk_create(
            Student(session=session, name=one.name, member=one)
            for one in members
            if one != members[number % MEMBERS]
        )
        Reflection.objects.bulk_create(
            Reflection(student=one, round=round_, finished_at=now) for one in students[1:]
        )
        asked = {"round": round_, "key": "evidence", "phase": "learned", "prompt": "Whose?"}
        Answer.objects.bulk_create(Answer(student=one, text="Both.", **asked) for one in students)
        task = round_.marked_tasks.create(key="evidence", prompt="Whose?", rubric=criteria)
        Mark.objects.bulk_create(
            Mark(task=task, student=one, points=[1, 2, 3], released=True) for one in students
        )
    return school_class


def page_costs(school_class: SchoolClass, tries: int = 5) -> dict[str, float]:
    """The queries, and the median milliseconds of CPU, for each whole page."""
    teacher = client_of(school_class.owner)
    costs: dict[str, float] = {}
    for name, path in PAGES.items():
        taken = []
        for _ in range(tries):
            before = time.process_time()
            with CaptureQueriesContext(connection) as queries:
                assert teacher.get(f"/classes/{school_class.pk}/{path}").status_code == 200
            taken.append((time.process_time() - before) * 1000)
            costs[f"{name}_queries"] = len(queries)
        costs[f"{name}_ms"] = round(median(taken), 1)
    return costs


def growth(classes: int) -> dict[str, dict[str, float]]:
    """A class with one lesson, and one with a term's among `classes` such, then ten times that."""
    teacher = Teacher.objects.create_user("Form teacher")
    figures = {"one_lesson": page_costs(taught_class(teacher, 1))}
    stored = [taught_class(teacher, LESSONS)]
    for wanted in (classes, 10 * classes):
        stored += [taught_class(teacher, LESSONS) for _ in range(wanted - len(stored))]
        figures[f"{LESSONS}_lessons_{wanted}_classes"] = page_costs(stored[0])
    return figures
