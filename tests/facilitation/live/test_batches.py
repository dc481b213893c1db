"""Moves that share a commit share nothing else."""

import asyncio

import pytest
from django.db import OperationalError, transaction
from django.utils import translation

from facilitation.live import batches
from facilitation.models import Teacher

pytestmark = pytest.mark.django_db(transaction=True)


def making(name, error=None):
    @transaction.atomic
    def job():
        Teacher.objects.create(username=name)
        if error:
            raise error

    return job


def together(*writes):
    async def gather():
        return await asyncio.gather(*writes, return_exceptions=True)

    return asyncio.run(gather())


def stored():
    return sorted(Teacher.objects.values_list("username", flat=True))


def test_a_failing_move_is_undone_and_its_neighbours_are_kept():
    fault = ValueError("a fault in the rules")
    jobs = making("a"), making("b", fault), making("c")
    assert together(*map(batches.write, jobs)) == [None, fault, None]
    assert stored() == ["a", "c"]


def test_no_move_is_acknowledged_when_the_database_fails_their_commit():
    full = OperationalError("database or disk is full")
    assert together(*map(batches.write, (making("a"), making("b", full)))) == [full, full]
    assert stored() == []
    assert together(batches.write(making("c"))) == [None]
    assert stored() == ["c"]


def test_more_moves_than_one_batch_takes_are_stored_in_order():
    names = [f"{number:03}" for number in range(batches.MOST_TOGETHER * 2 + 1)]
    assert set(together(*(batches.write(making(name)) for name in names))) == {None}
    assert list(Teacher.objects.order_by("pk").values_list("username", flat=True)) == names


def test_each_move_is_judged_in_its_senders_language():
    heard = []

    async def speaking(language):
        translation.activate(language)
        await batches.write(lambda: heard.append(translation.get_language()))

    assert together(speaking("de"), speaking("en")) == [None, None]
    assert heard == ["de", "en"]
