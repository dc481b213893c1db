"""Keeping answers.

Each task goes to the browser with a signed ticket that says what was asked, of whom, and who will
read it. So saving needs no replay, and a draft that arrives late, after the teacher has changed the
prompts, is still kept beside the words that it answers.
"""

import msgspec
from django.core import signing
from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from debrief.declarations.parts import Kind, Occasion, Phase, Readers, Task
from debrief.models import Answer, Questionnaire, Reflection
from debrief.reflection import erased
from debrief.reflection.phases import PHASES
from debrief.reflection.readers import is_private
from facilitation.models import Student
from facilitation.values.log import WITHHELD

SIGNER_SALT = "debrief.ticket"
PLACES_A_PHASE = 100


class Ticket(msgspec.Struct, frozen=True, array_like=True):
    student: int
    round: int
    table: int | None
    phase: Phase
    position: int
    key: str
    prompt: str
    readers: Readers
    about: str
    choices: dict[str, str]
    kind: Kind = "choice"
    #: How many erased names the answer lacked when the page was drawn.
    marks: int = 0

    @classmethod
    def of(
        cls, occasion: Occasion, phase: Phase, place: int, task: Task, text: str = ""
    ) -> "Ticket":
        return cls(
            occasion.student.pk,
            occasion.round.pk,
            occasion.table.pk if occasion.table else None,
            phase,
            list(PHASES).index(phase) * PLACES_A_PHASE + place,
            task.key,
            task.prompt,
            task.readers,
            task.about,
            dict(task.choices),
            task.kind,
            text.count(WITHHELD),
        )

    @classmethod
    def read(cls, signed: str) -> "Ticket":
        """Raises `BadSignature`."""
        return msgspec.convert(signing.Signer(salt=SIGNER_SALT).unsign_object(signed), cls)

    @property
    def signed(self) -> str:
        return signing.Signer(salt=SIGNER_SALT).sign_object(
            msgspec.to_builtins(self), compress=True
        )


class Draft(msgspec.Struct, frozen=True):
    text: str = ""
    choice: str = ""
    shareable: bool = False
    revision: int = 0
    #: When the student ticked the box that shares it, or else when the page was drawn.
    consent: int | None = None

    def agrees_since(self, moment: int) -> bool:
        """An old page, or a box that the browser ticks again on Back, is no new consent."""
        return not moment or min(self.revision, self.consent or self.revision) > moment


@transaction.atomic
def save(ticket: Ticket, draft: Draft) -> None:
    """Keep the draft, unless a later one is already kept."""
    choice = draft.choice if draft.choice in ticket.choices else ""
    shareable = draft.shareable and ticket.readers == "class"
    if not (draft.text or choice or shareable or draft.revision):
        return
    answer, _ = Answer.objects.select_for_update().get_or_create(
        student_id=ticket.student, round_id=ticket.round, table_id=ticket.table, key=ticket.key
    )
    if draft.revision < answer.revision:
        return
    if not choice and answer.choice not in ticket.choices:
        # The page no longer offers what was tapped, so it cannot have taken that back.
        choice = answer.choice
    if answer.text.count(WITHHELD) > ticket.marks:
        draft = replace(draft, text=erased.marked_again(draft.text, answer.text))
    readers = "teacher" if is_private(answer) else ticket.readers
    shareable &= readers == "class" and (answer.shareable or draft.agrees_since(answer.unshared_at))
    if answer.shareable and not shareable:
        answer.unshared_at = draft.revision
    if (draft.text, choice) != (answer.text, answer.choice) or not answer.prompt:
        answer.prompt, answer.about = _prompt(ticket), ticket.about
        # A tap keeps the kind under whose promise it was made: talk is counted for the class.
        if not choice or choice in ticket.choices:
            answer.kind = ticket.kind
        answer.phase, answer.position = ticket.phase, ticket.position
        answer.choice_label = ticket.choices.get(choice, answer.choice_label if choice else "")
    # The teacher chose the words that they read, so changed words leave the projector.
    answer.spotlighted &= shareable and (draft.text, choice) == (answer.text, answer.choice)
    answer.text, answer.choice, answer.shareable = draft.text, choice, shareable
    answer.readers, answer.revision = readers, draft.revision
    answer.save()
    Reflection.objects.filter(
        student=ticket.student, round=ticket.round, table=ticket.table
    ).update(active_at=timezone.now())


def _prompt(ticket: Ticket) -> str:
    chosen = Questionnaire.objects.filter(session__rounds=ticket.round)
    sets = (one for each in chosen for one in each.prompts.values())
    typed = (one.get("text", "") for each in sets for one in each if one["key"] == ticket.key)
    return erased.as_it_stands(ticket.prompt, typed)


def stop_sharing(student: Student, answer_id: int) -> None:
    student.answers.filter(pk=answer_id).update(
        shareable=False, spotlighted=False, unshared_at=clock()
    )


def clock() -> int:
    """Revisions count the server's milliseconds, so that those of two devices compare."""
    return int(timezone.now().timestamp() * 1000)
