"""What cannot be taken back says first what will be lost."""

import re
from datetime import timedelta

from django.utils import timezone

from facilitation.models import Session
from facilitation.values import notices
from tests.lesson import text_of


def test_a_reset_asks_and_a_deletion_counts_the_sessions(teacher, outsider):
    for title in "AB":
        outsider.sessions.create(title=title)
    page = teacher.get(f"/colleagues/{outsider.pk}/")
    assert 'data-confirm="Outsider is signed out at once' in page.text
    assert "2 sessions, with all that their students wrote" in text_of(page)


def test_deleting_a_colleague_tells_their_live_screens(
    teacher, outsider, monkeypatch, django_capture_on_commit_callbacks
):
    theirs, heard = outsider.sessions.create(title="A"), []
    monkeypatch.setattr(notices, "listeners", [heard.append])
    with django_capture_on_commit_callbacks(execute=True):
        teacher.post(f"/colleagues/{outsider.pk}/remove/", {"confirmed": "on"})
    assert (heard, Session.objects.count()) == ([notices.Notice(theirs.pk)], 0)


def test_each_retention_period_says_how_many_sessions_it_would_delete(teacher, session):
    Session.objects.update(active_at=timezone.now() - timedelta(days=100))
    asked = re.findall(
        r'<option value="(\d+)"[^>]* data-confirm="(\w+ \w+)', teacher.get("/sessions/").text
    )
    assert asked == [("30", "1 of"), ("90", "1 of"), ("180", "No session"), ("365", "No session")]
