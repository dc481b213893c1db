"""A device that a group passes round, in the test's own process."""

import html
import json
import re
from itertools import count
from random import Random

from django.test import Client

from facilitation.guards.access import student_with
from facilitation.live.messages import Act, _carry_out
from facilitation.live.room import load_room
from facilitation.live.screens import StudentScreen
from facilitation.tables import clock
from tests.lesson import now, wish

_ids = count()


class Device:
    """It does only what its screen offers. `covers` names those to whom it had to be passed."""

    def __init__(self, session, *names):
        self.session, self.client, self.covers = session, Client(), []
        self.client.post(f"/j/{session.code}/", {"group": 1, "typed": names})
        self.students = list(session.students.filter(name__in=names))

    def live(self):
        student = student_with(self.client.cookies["student"].value)
        return StudentScreen(self.session.pk, "en", student.pk, student.token)

    def screen(self):
        return self.live().draw(load_room(self.session.pk))

    def cover(self):
        found = re.search(r"Pass to <bdi.*?>(.*?)</bdi>", self.screen())
        return found and found[1]

    def take(self, student):
        return self.client.post("/play/pass/", {"to": student.pk})

    def play_once(self, table, random=None):
        """Lift any cover, and move for whoever's screen it then is, or else let the computer."""
        if name := self.cover():
            self.covers.append(name)
            assert self.take(self.session.students.get(name=name)).status_code == 200
        screen = self.screen()
        shown = re.search(r'data-student="(\d+)"', screen)
        if not (found := shown and wish(now(table), int(shown[1]), random or Random(0))):
            deed = clock.think(table, table.moved_at)
            assert deed, "Nobody can move"
            return clock.carry_out(table, deed)
        seat, action = found
        moment = json.loads(html.unescape(re.search(r"data-moments='(.*?)'", screen)[1]))[seat]
        act = Act(f"m{next(_ids)}", table.pk, moment, action, seat, student=int(shown[1]))
        return _carry_out(self.live(), act)
