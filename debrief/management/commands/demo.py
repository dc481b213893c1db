from typing import Any

from django.core.management import BaseCommand
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext

from facilitation.accounts.links import first_teacher
from facilitation.classroom import rehearsal, sessions, starting
from facilitation.tables.planned import Planned
from facilitation.tables.rounds import call_to_debrief
from games.registry import GAMES

STUDENTS = 8


class Command(BaseCommand):
    help = "Give the first teacher an example lesson, played by computer students."

    @transaction.atomic
    def handle(self, **_: Any) -> None:
        teacher = first_teacher()
        if teacher.sessions.filter(is_example=True).exists():
            return
        with translation.override(teacher.language or "en"):
            title = gettext("Example lesson, played by the computer")
            session = sessions.open_session(teacher, title, None, is_example=True)
            rehearsal.fill(session, STUDENTS)
            # The first game is played last, so that it is the one on the wall.
            for game in reversed(GAMES.values()):
                if round_ := starting.start(session, Planned(game)):
                    rehearsal.play_out(round_)
            call_to_debrief(session)
