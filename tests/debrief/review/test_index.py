"""The index rules sessions out, and never changes what a search finds."""

from datetime import timedelta

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from debrief.models import Answer, IndexedSession
from debrief.review import index
from facilitation.classes import members
from facilitation.classroom import erasure
from facilitation.guards.access import holding
from facilitation.models import Session
from facilitation.plumbing.folding import pattern
from facilitation.tables import play
from tests.debrief.review.test_review import found
from tests.lesson import enrol, start

SIGNS = "aaeeouäöüøåæœßsthþéİıΣς’'-ﬁ¨ \u0308كـَٱاか\u3099が平和한"


def catch_up():
    """As the chore does once the server has been quiet."""
    Session.objects.update(active_at=timezone.now() - timedelta(hours=1))
    index.drop_outdated()
    while indexed := index.gather_next():
        index.store(indexed)


def lesson(owner, said):
    session = owner.sessions.create(title=said)
    zoe, ben = enrol(session, "Zoe", "Ben")
    [table] = start(session, "war_game", [zoe, ben])
    play.chat(zoe, table.pk, said)
    return session, table, zoe


def read_for(word):
    return {session.title for session in index.may_hold(Session.objects.all(), [word])}


@given(st.text(SIGNS, max_size=4), st.text(SIGNS, min_size=1, max_size=8), st.data())
def test_a_text_has_the_keys_of_any_phrase_that_matches_in_it(around, phrase, data):
    spelt = data.draw(st.from_regex(pattern(phrase), fullmatch=True))
    assert index.keys_of([phrase]) <= index.keys_of([around + spelt + around])


def test_only_sessions_that_may_hold_a_word_are_read(owner, teacher):
    lesson(owner, "Waffenstillstand")
    _, table, zoe = lesson(owner, "Grüße")
    Answer.objects.create(student=zoe, round=table.round, text="Truce", choice_label="Lake")
    assert read_for("zebra") == {"Waffenstillstand", "Grüße"}
    catch_up()
    assert read_for("zebra") == set()
    assert read_for("still") == {"Waffenstillstand"}
    assert read_for("truce lake") == read_for("gruesse") == {"Grüße"}
    assert found(teacher, q="STILL") == {"Waffenstillstand"}


@pytest.mark.parametrize("how", ["chat", "answer"])
def test_later_words_are_found_at_once_and_after_other_sessions_are_indexed(owner, how):
    _, table, zoe = lesson(owner, "Old")
    catch_up()
    if how == "chat":
        play.chat(zoe, table.pk, "zebra")
    else:
        with holding(zoe) as held:
            held.session.mark_used()
            Answer.objects.create(student=zoe, round=table.round, text="zebra")
    assert read_for("zebra") == {"Old"}
    newer, *_ = lesson(owner, "New")
    newer.change(active_at=timezone.now() - timedelta(hours=1))
    index.store(index.gather_next())
    assert read_for("zebra") == {"Old"}


@pytest.mark.parametrize("meanwhile", ["student erased", "member erased", "chat"])
def test_words_that_changed_while_they_were_read_are_not_stored(owner, meanwhile):
    session, table, zoe = lesson(owner, "Secret")
    school_class = owner.classes.create(name="9b")
    zoe.change(member=school_class.members.create(name="Zoe"))
    session.change(school_class=school_class, active_at=timezone.now() - timedelta(hours=1))
    indexed = index.gather_next()
    if meanwhile == "student erased":
        erasure.erase_student(zoe)
    elif meanwhile == "member erased":
        members.erase(zoe.member)
    else:
        play.chat(zoe, table.pk, "zebra")
    index.store(indexed)
    assert not IndexedSession.objects.exists()
