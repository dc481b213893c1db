"""A screen with every cache warm is the one that Jinja, as it comes, draws with none."""

from contextvars import Context
from functools import partial
from random import Random

import pytest

from facilitation.live.room import load_room
from facilitation.live.screens import Projector, StudentScreen, Wall, Watch
from facilitation.plumbing import drawing, language
from facilitation.tables import play, rounds, sitters, snapshot
from facilitation.values import notices
from games.registry import GAMES
from tests.facilitation.site.kit import stock_jinja
from tests.lesson import enrol, now, start, step

#: Enough to fill the feed, so that lines leave it too. The game is then stopped.
MOVES = 45


def drawn(screens, room):
    def draw(screen):
        language.hold(screen.language)
        return screen.draw(room)

    return [Context().run(draw, screen) for screen in screens]


def stale_screens(session, game_id, monkeypatch):
    students = enrol(session, *"ABCD"[: 4 if game_id in ("amoc", "peace_conference") else 2])
    [table] = start(session, game_id, students)
    screens = [
        StudentScreen(session.pk, "de", students[0].pk, students[0].token),
        StudentScreen(session.pk, "en", students[1].pk, students[1].token),
        Watch(session.pk, "en", session.owner_id, table.pk, None),
        Wall(session.pk, "en", session.owner_id),
        Projector(session.pk, "en", session.projector_key),
    ]
    news, random, warm, stale = [], Random(2), load_room(session.pk), 0
    monkeypatch.setattr(notices, "give", news.append)
    move = partial(step, table, random)
    chat = (
        [] if game_id == "peace_conference" else [partial(play.chat, students[0], table.pk, "Hi")]
    )
    for act in (*chat, *[move] * MOVES, partial(rounds.call_to_debrief, session), *[move] * 6):
        if now(table).over:
            break
        act()
        while news:
            if advance := news.pop(0).advance:
                warm.tables[table.pk].take(advance)
            else:
                warm, news[:] = load_room(session.pk), []
        cached = drawn(screens, warm)
        with monkeypatch.context() as cold:
            cold.setattr(drawing, "_template", stock_jinja().get_template)
            cold.setattr(language, "_look_up", language._look_up.__wrapped__)
            cold.setattr(snapshot, "_in_use", {})
            cold.setattr(drawing, "_shared", drawing._shared.__wrapped__)
            cold.setattr(sitters, "_sitters", sitters._sitters.__wrapped__)
            fresh = load_room(session.pk)
            fresh.present = warm.present
            stale += cached != drawn(screens, fresh)
    return stale


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.slow
def test_a_cached_screen_equals_a_cold_one_after_every_move(session, game_id, monkeypatch):
    assert stale_screens(session, game_id, monkeypatch) == 0


@pytest.mark.slow
def test_a_cache_that_forgets_the_language_is_found(session, monkeypatch):
    monkeypatch.setattr(language, "current", lambda: "one for all")
    assert stale_screens(session, "peace_conference", monkeypatch) > 0
    drawing._shared.cache_clear()
    sitters._sitters.cache_clear()
