"""What the debrief has to say when a rehearsal's round is erased."""

from typing import Any

from django.db.models import F

from debrief.models import Answer, Questionnaire
from facilitation.models import Round


def has_answers(round_id: int) -> bool:
    return Answer.objects.given().filter(round=round_id).exists()


def follow_numbers(instance: Round, **_: Any) -> None:
    """The later rounds move up, and the next to start must not inherit a shortened debrief."""
    chosen = Questionnaire.objects.filter(session=instance.session_id)
    chosen.filter(short_round=instance.number).update(short_round=None)
    chosen.filter(short_round__gt=instance.number).update(short_round=F("short_round") - 1)
