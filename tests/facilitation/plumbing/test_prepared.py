from datetime import timedelta

from django.forms import model_to_dict
from django.utils import timezone

from facilitation.models import Student
from facilitation.plumbing.prepared import prepared
from tests.lesson import enrol


def present(name, time):
    return Student.objects.filter(present_until__gt=time, removed=False).exclude(name=name)


def test_a_prepared_query_finds_what_the_orm_does_whatever_its_arguments(session):
    enrol(session, "Ana", "O'Neil %s", practised=["amoc"])
    whole = prepared(lambda *given: present(*given).select_related("session"))
    some = prepared(lambda *given: present(*given).values_list("name", "present_until", "muted"))
    now = timezone.now()
    for *given, count in ("Ana", now, 1), ("O'Neil %s", now, 1), ("", now + timedelta(1), 0):
        found, wanted = whole(*given), present(*given)
        assert len(found) == count
        assert [(model_to_dict(one), model_to_dict(one.session)) for one in found] == [
            (model_to_dict(one), model_to_dict(one.session)) for one in wanted
        ]
        assert some(*given) == list(wanted.values_list("name", "present_until", "muted"))
