"""Computer students fill in their debrief, so that a rehearsal has something to read."""

import secrets
from typing import Any

from django.utils import timezone, translation
from django.utils.translation import gettext

from debrief.declarations.parts import Phase, Task
from debrief.reflection import answers, opinion
from debrief.reflection.answers import Draft, Ticket
from debrief.reflection.journey import Journey
from facilitation.models import Student, Table
from games.words import N_

SAMPLES: dict[Phase, tuple[str, ...]] = {
    "feel": (N_("I was more tense than I had expected."), N_("I kept wanting to stop and talk.")),
    "happened": (
        N_("I was guessing what the others would do, and I guessed wrong."),
        N_("Once it had started, each move seemed to follow from the last."),
    ),
    "learned": (
        N_("We saw the same game and told different stories about it."),
        N_("I had assumed a goal that the rules never gave me."),
    ),
    "world": (N_("Real people cannot put the pieces back in the box afterwards."),),
    "what_if": (N_("If we had talked first, I think it would have gone differently."),),
    "next": (N_("I want to ask what the other side needs before I answer."),),
}


def answer_for_computers(table: Table, **_: Any) -> None:
    for student in table.students.filter(is_computer=True):
        with translation.override(student.language):
            _debrief(student, table)


def _debrief(student: Student, table: Table) -> None:
    journey = Journey.of(student, table.round, table)
    for phase, samples in SAMPLES.items():
        for place, task in enumerate(journey.parts(phase)):
            if isinstance(task, Task):
                words = gettext("Sample answer by the computer: %(words)s")
                text = words % {"words": gettext(secrets.choice(samples))} if task.lines else ""
                draft = Draft(
                    text,
                    secrets.choice([*task.choices] or [""]),
                    shareable=bool(text) or task.kind == "line",
                )
                answers.save(Ticket.of(journey.occasion, phase, place, task), draft)
    for before in (True, False):
        opinion.record(student, secrets.choice(list(opinion.SCALE)), before=before)
    steps = len(journey.path)
    finished = {"phase": "next", "step": steps, "steps": steps, "finished_at": timezone.now()}
    student.reflections.update_or_create(round=table.round, table=table, defaults=finished)
