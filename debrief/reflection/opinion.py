"""One opinion, asked before the lesson and again after it."""

from collections.abc import Iterable

from django.core import signing
from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext

from debrief.declarations.registry import STATEMENTS
from debrief.models import Opinion, Questionnaire
from debrief.reflection import erased
from facilitation.models import Session, Student
from games.words import N_

_SALT = "debrief.opinion"

SCALE = {
    1: N_("Strongly disagree"),
    2: N_("Disagree"),
    3: N_("Not sure"),
    4: N_("Agree"),
    5: N_("Strongly agree"),
}


def statement(session: Session) -> str:
    """As it is stored with each opinion. Show it through `worded`."""
    return Questionnaire.of(session.pk).statement or STATEMENTS["any"]


def worded(text: str) -> str:
    """A shipped statement in the reader's language, and a teacher's own as it was typed."""
    return gettext(text) if text in STATEMENTS.values() else text


def unworded(text: str) -> str:
    """The reverse, so that a shipped statement stays translatable after a form has shown it."""
    return next((one for one in STATEMENTS.values() if gettext(one) == text), text)


def opinion_of(student: Student) -> Opinion:
    """Unsaved, if the student has not answered yet."""
    asked = statement(student.session)
    known = Opinion.objects.filter(student=student, statement=asked).first()
    return known or Opinion(student=student, statement=asked)


def is_before(student: Student) -> bool:
    """Until the student has sat at a table or begun a debrief."""
    return not (student.tables.exists() or student.reflections.exists())


def record(student: Student, value: int, *, before: bool, asked: str = "") -> None:
    """`asked` is the page's signed statement, which the teacher may have reworded since."""
    present = statement(student.session)
    Opinion.objects.update_or_create(
        student=student,
        statement=erased.as_it_stands(_unsigned(asked), [present]) if asked else present,
        defaults={"before" if before else "after": value},
    )


def _unsigned(asked: str) -> str:
    try:
        return str(signing.Signer(salt=_SALT).unsign_object(asked))
    except signing.BadSignature:
        raise PermissionDenied from None


def question(student: Student) -> dict[str, object]:
    """What a template needs to ask the student."""
    held = opinion_of(student)
    return {
        "opinion": held,
        "statement": worded(held.statement),
        "asked": signing.Signer(salt=_SALT).sign_object(held.statement),
        "scale": SCALE,
    }


def in_words(opinions: Iterable[Opinion]) -> list[tuple[str, str, str]]:
    """Each statement, with what was said of it before and after."""

    def said(value: int | None) -> str:
        return gettext(SCALE[value]) if value else "–"

    return [(worded(one.statement), said(one.before), said(one.after)) for one in opinions]
