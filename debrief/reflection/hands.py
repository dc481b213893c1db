"""The opinion question, answered by a show of hands."""

from django.db import transaction
from django.utils.translation import gettext

from debrief.models import ClassOpinion
from debrief.reflection import opinion
from facilitation.models import Session
from facilitation.tables.rounds import lock


def held_by(session: Session) -> ClassOpinion:
    """About the statement that is asked now. Unsaved, if no hands have been counted."""
    asked = opinion.statement(session)
    known = session.class_opinions.filter(statement=asked).last()
    return known or ClassOpinion(session=session, statement=asked)


@transaction.atomic
def record(session: Session, **fields: object) -> None:
    held = held_by(lock(session))
    for name, value in fields.items():
        setattr(held, name, value)
    held.save()
    session.change()


def in_words(hands: list[int]) -> str:
    counts = zip(opinion.SCALE.values(), hands, strict=False)
    return ", ".join(f"{gettext(label)}: {count}" for label, count in counts) or "–"


def told(session: Session) -> list[tuple[str, str, str, str]]:
    """Each statement, with the hands before and after, and the class's words."""
    return [
        (opinion.worded(one.statement), in_words(one.before), in_words(one.after), one.words)
        for one in session.class_opinions.all()
    ]
