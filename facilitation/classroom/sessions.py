"""Opening a session, and putting it away."""

from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.formats import date_format

from facilitation.classroom import devices
from facilitation.models import Session, Teacher
from facilitation.plumbing import language, typed
from facilitation.tables import rounds
from facilitation.tables.planned import Planned

TITLE_LENGTH = 80


def open_session(teacher: Teacher, title: str, planned: Planned | None, **fields: Any) -> Session:
    return teacher.sessions.create(
        title=typed.one_line(title, TITLE_LENGTH) or date_format(timezone.localdate()),
        planned=planned.stored if planned else {},
        language=language.current(),
        **fields,
    )


@transaction.atomic
def archive(session: Session) -> None:
    """Nobody can join or play any more. Students with devices of their own keep their debriefs."""
    rounds.resume(session)
    rounds.close_tables(session)
    rounds.call_to_debrief(session)
    session.change(archived_at=timezone.now(), ends_at=None, announcement="", projecting={})
    if session.shared_devices:
        devices.end_lesson(session)
