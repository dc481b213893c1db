"""A prompt that is set to "Only teachers" covers every answer to it, whenever that was given."""

from django.db.models import Q

from debrief.declarations.registry import SETS, set_for
from debrief.models import Answer, Questionnaire
from debrief.reflection.journey import is_without_play
from debrief.reflection.prompts import choices_from
from facilitation.models import Round


def _private_keys(chosen: Questionnaire, set_id: str) -> list[str]:
    choices = choices_from(set_id, chosen.prompts.get(set_id, ())) if set_id in SETS else []
    return [choice.key for choice in choices if choice.readers == "teacher"]


def is_private(answer: Answer) -> bool:
    round_ = answer.round
    reading = is_without_play(answer.student, round_, answer.table_id is not None)
    set_id = set_for(round_.game_id, reading=reading)
    return answer.key in _private_keys(Questionnaire.of(round_.session_id), set_id)


def withhold(chosen: Questionnaire, now: int) -> None:
    """End the sharing of answers to private prompts. Opening one again shares none of them."""
    for round_ in Round.objects.filter(session=chosen.session_id):
        unplayed = Q(table=None) & (Q() if round_.reading else Q(student__catching_up=False))
        for reading, theirs in ((True, unplayed), (False, ~unplayed)):
            keys = _private_keys(chosen, set_for(round_.game_id, reading=reading))
            round_.answers.filter(theirs, key__in=keys, readers="class").update(
                readers="teacher", shareable=False, spotlighted=False, unshared_at=now
            )
