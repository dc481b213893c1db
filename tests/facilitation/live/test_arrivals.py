"""A join changes a worker's room without reading all of it again."""

import asyncio

import pytest

from facilitation import codes
from facilitation.classroom import arrival
from facilitation.live import database
from facilitation.live.hub import Hub
from facilitation.live.room import load_lobby, load_room
from facilitation.live.screens import Projector, StudentScreen, Wall
from facilitation.values import notices
from tests.lesson import enrol, start

pytestmark = pytest.mark.django_db(transaction=True)


def join(session, name):
    student, token = arrival.enter(session, name, "", codes.new_token())
    return StudentScreen(session.pk, "en", student.pk, codes.digest(token))


def after(session, monkeypatch, change, lost=0):
    """Whether the room was kept, who was woken, and whether it equals a new one."""
    news, hub = [], Hub()
    ana, wall = join(session, "Ana"), Wall(session.pk, "en", session.owner_id)
    monkeypatch.setattr(notices, "listeners", [news.append])

    async def watch():
        async with hub.watch(ana) as student, hub.watch(wall) as teacher:
            room, _ = student.copy.room, (student.draw(), teacher.draw())
            screens = await database.write(change)
            for notice in news[lost:]:
                hub.take(notice)
            await student.copy.loading
            warm, cold = student.copy.room, await database.read(load_room, session.pk)
            # The audit, not the notice, brings the edition.
            warm.session.edition = cold.session.edition
            screens += [ana, wall, Projector(session.pk, "en", session.projector_key)]
            assert [one.draw(warm) for one in screens] == [one.draw(cold) for one in screens]
            assert warm.session.version == cold.session.version
            assert [one.label for one in warm.members] == ["Ana", "Ben", "Ben (2)"]
            return warm is room, student.changed.is_set(), teacher.changed.is_set()

    return asyncio.run(watch())


def two_bens(session):
    return [join(session, "Ben"), join(session, "Ben")]


def test_a_join_wakes_the_teacher_and_no_classmate(session, monkeypatch):
    assert after(session, monkeypatch, lambda: two_bens(session)) == (True, False, True)


@pytest.mark.parametrize("lost", [1, 2])
def test_after_a_lost_notice_all_is_read_again(session, monkeypatch, lost):
    def change():
        session.change(title="New")
        return two_bens(session)

    assert after(session, monkeypatch, change, lost) == (False, True, True)


@pytest.mark.parametrize("late", [False, True])
def test_the_lobby_alone_shows_what_the_whole_room_would(session, late):
    others = enrol(session, "Ben", "Cem")
    if late:
        start(session, "war_game", others)
    ana = join(session, "Ana")
    lobby = load_lobby(session.pk, ana.token)
    assert list(lobby.students) == [ana.student]
    assert ana.draw(lobby) == ana.draw(load_room(session.pk))
    start(session, "amoc", list(session.students.all()))
    assert load_lobby(session.pk, ana.token) is None
