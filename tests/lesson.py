"""Playing a lesson through the services, in the test's own process."""

import html
import re
from random import Random

from django.http import HttpResponse
from django.test import Client
from django.utils.html import strip_tags

from debrief.reflection.answers import clock
from facilitation import codes
from facilitation.classroom import enrolment, starting
from facilitation.guards.access import STUDENT_COOKIE
from facilitation.models import Student
from facilitation.tables import play
from facilitation.tables.snapshot import decode
from games.registry import GAMES
from games.step import Viewer


def enrol(session, *names, **fields):
    return [enrolment.enrol(session, name, **fields) for name in names]


def client_of(person):
    client = Client()
    if isinstance(person, Student):
        token = f"token-of-{person.pk}"
        person.change(token=codes.digest(token))
        client.cookies[STUDENT_COOKIE] = token
    else:
        client.force_login(person)
    return client


def start(session, game_id, *groups, **settings):
    """A round with these groups of students. Returns its tables."""
    given = [[student.pk for student in group] for group in groups]
    round_ = starting.start(session, starting.Planned(GAMES[game_id], settings), given)
    for group in groups:
        for student in group:
            student.refresh_from_db()
    return list(round_.tables.all())


def now(table):
    table.refresh_from_db()
    return decode(table.round.game, table.snapshot)


def wish(snapshot, student, random, style=None):
    """(seat, action): what the computer would do in the student's place, if anything."""
    for seat in snapshot.seating.seats_of(student):
        if snapshot.over or snapshot.seating.seats[seat].computer:
            continue
        view = snapshot.step.view(snapshot.state, Viewer(seat, student))
        if getattr(view, "must_choose", False):
            first = student == snapshot.seating.students[0]
            # In a next hearing the first in line is the last objector, who leaves it to the others.
            keen = "objector" in view.parts and first != bool(snapshot.state.earlier)
            return seat, {"type": "choose", "part": "objector" if keen else view.parts[-2]}
        if seat in snapshot.step.may_act(snapshot.state):
            action = snapshot.step.computer_move(
                view, style or next(iter(snapshot.game.styles)), random
            )
            if action is not None:
                # Only the computer has words that were written for it.
                return seat, action | ({"how": "aloud"} if "how" in action else {})
    return None


def step(table, random=None, style=None):
    """Make one move for whichever student has one. False if nobody has."""
    snapshot = now(table)
    for student in Student.objects.filter(table=table):
        if found := wish(snapshot, student.pk, random or Random(0), style):
            play.move(student, table.pk, *found)
            return True
    return False


def play_out(table, until=lambda snapshot: snapshot.over, style=None):
    random = Random(1)
    while not until(now(table)):
        assert step(table, random, style), "Nobody can move"


def answers_for(page, words):
    """The fields that answer every task on a page of the debrief: in words, or else by a tap."""
    fields = {}
    for suffix, ticket in re.findall(r'name="ticket(\S+)" value="(\S+)"', page):
        fields |= {f"ticket{suffix}": ticket, f"revision{suffix}": clock()}
        if f'name="text{suffix}"' in page:
            fields[f"text{suffix}"] = words
        else:
            fields[f"choice{suffix}"] = re.search(rf'name="choice{suffix}" value="(.*?)"', page)[1]
    return fields


def walk(student, words, deeper=False):
    """Answer every task of the newest round, on the short path or on all pages, and yield each."""
    device = client_of(student)
    page = device.get(f"/debrief/{student.session.rounds.last().pk}/", follow=True)
    while (path := page.request["PATH_INFO"]) != "/debrief/":
        yield page
        further = deeper and re.search(r'id="deeper" href="(.*?)"', page.text)
        if further:
            device.post("/debrief/save/", answers_for(page.text, words))
            page = device.get(further[1])
        else:
            page = device.post(path, answers_for(page.text, words), follow=True)


def reflect(student, words, deeper=False):
    """Walk the debrief. Returns the pages of each phase, joined into one response."""
    phases = {}
    for page in walk(student, words, deeper):
        phases.setdefault(page.request["PATH_INFO"].split("/")[3], []).append(page.content)
    return {phase: HttpResponse(b"".join(pages)) for phase, pages in phases.items()}


def text_of(response):
    """A page's words, without markup or layout."""
    return re.sub(r"\s+", " ", html.unescape(strip_tags(response.content.decode())))
