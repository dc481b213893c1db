"""The question above an answer on a slide."""

from django.utils.translation import gettext

from debrief.declarations.registry import set_for
from debrief.models import Answer
from debrief.reflection.journey import is_without_play
from debrief.reflection.prompts import shipped
from facilitation.plumbing import own_text


def for_anybody(answer: Answer) -> str:
    """A prompt of ours as it is worded for any table and any reader. A teacher's stays as it is."""
    reading = is_without_play(answer.student, answer.round, answer.table_id is not None)
    prompts = shipped(set_for(answer.round.game_id, reading=reading))
    if answer.key in prompts and own_text.stretches(answer.prompt):
        return gettext(prompts[answer.key].text)
    return answer.prompt


def in_spotlight(answer: Answer) -> str:
    """Plain wording would tell the class who alone has reading support."""
    return for_anybody(answer) if answer.student.reading_support else answer.prompt
