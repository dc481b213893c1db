"""Teaching a class through its pages."""

import re

from facilitation.classroom import enrolment
from facilitation.models import Session


def follow(teacher, school_class, unit):
    return teacher.post(f"/classes/{school_class.pk}/unit/", {"unit": unit})


def teach(teacher, school_class, **fields):
    response = teacher.post(f"/classes/{school_class.pk}/teach/", fields)
    return Session.objects.get(pk=response["Location"].split("/")[2])


def first_page_form(teacher):
    return dict(re.findall(r'name="(lesson|state)" value="(.*?)"', teacher.get("/sessions/").text))


def attend(session, count=6):
    members = session.school_class.members.all()[:count]
    return [enrolment.enrol(session, one.name, member=one) for one in members]


def begin_round(teacher, session):
    teacher.post(f"/sessions/{session.pk}/round/start/", {"after": session.rounds.count()})
    return session.rounds.last()
