"""A played lesson for the browser tests, which run this in the server's `shell`."""

import json
from datetime import timedelta
from random import Random

from django.utils import timezone

from debrief.discussion.deck import deck
from debrief.models import Answer
from facilitation.classroom import rehearsal, starting
from facilitation.guards.access import holding
from facilitation.models import Round, Session, Student
from facilitation.models.session import revise
from facilitation.tables import clock, service
from facilitation.tables.rounds import call_to_debrief
from games.registry import GAMES
from tests.debrief.discussion.kit import answer
from tests.lesson import enrol

LETTER = (
    "Dear Mother, they asked me today what I would do if somebody attacked you. I could not find "
    "the words, and the chairman laughed. I am still sure that I must not kill. "
)
LINE = "The tribunal heard him for five minutes, and then it refused his claim."


def play(students, *games):
    """Prints the keys of each round's slides."""
    clock._random = service._random = starting._random = Random(1)
    session = Session.objects.get()
    rehearsal.fill(session, students)
    for game in games:
        round_ = starting.start(session, starting.Planned(GAMES[game]))
        rehearsal.play_out(round_)
    call_to_debrief(session)
    author = session.students.first()
    for key, words, more in (
        ("short", "Nobody asked the people.", {"kind": "line", "choice_label": LINE}),
        ("letter", LETTER * 4, {"kind": "line", "choice_label": LINE}),
        ("shout", "W" * 80 + "\nno" * 3, {"prompt": "Why? " * 90, "choice_label": LINE * 5}),
    ):
        answer(author, round_, words, key, spotlighted=True, **more)
    for student in session.students.all():
        side = ("He should be exempt", "He should do civilian work")[student.table_id % 2]
        answer(student, round_, "", "agree", kind="talk", choice=side, choice_label=side)
    starting.start(session, starting.Planned(GAMES["amoc"], reading=True))
    print(json.dumps([[slide.key for slide in deck(one)] for one in session.rounds.all()]))


def reflect():
    """A class of 29 in the middle of a lesson without play."""
    session, now = Session.objects.get(), timezone.now()
    students = enrol(session, *(f"Student {number}" for number in range(1, 30)))
    round_ = starting.start(session, starting.Planned(GAMES["amoc"], reading=True))
    session.students.update(present_until=now + timedelta(hours=1))
    for at, student in enumerate(students[2:]):
        student.reflections.create(
            round=round_,
            phase=("feel", "world", "world", "learned", "next")[at % 5],
            step=2 + at % 5,
            steps=9,
            active_at=now - timedelta(minutes=0 if at % 12 else 5),
        )
        answer(student, round_, f"Thought {at}: {LETTER}"[: 40 + 9 * at], shareable=at % 3 == 0)
    answer(students[0], round_, "I felt alone", "feeling", readers="teacher", prompt="And you?")


def unshare():
    Answer.objects.filter(text__startswith="Thought 0").update(shareable=False)
    revise()


def write():
    student = Student.objects.get(name="Student 1")
    with holding(student):
        answer(student, Round.objects.get(), "A late thought")
