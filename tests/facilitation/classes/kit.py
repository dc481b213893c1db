from django.test import Client

from facilitation.guards import personal
from facilitation.guards.access import student_with


def join(session, name, device=None, **fields):
    """The student, and the device on which they tapped their name."""
    device = device or Client()
    assert device.post(f"/j/{session.code}/", {"listed": name, **fields}).url == "/play/"
    return student_with(device.cookies["student"].value), device


def who(student):
    student.refresh_from_db()
    return [one.name for one in (student.member, student.partner_member) if one]


def with_code(member, device=None, **fields):
    device = device or Client()
    member.refresh_from_db()
    assert device.post("/me/", {"code": personal.standing_code(member), **fields}).url == "/me/"
    return device


def page_of(member):
    return f"/classes/{member.school_class_id}/members/{member.pk}/"
