from itertools import count

from debrief.marking import rubric
from debrief.models import Answer

_revisions = count(1)


def reading_round(session):
    number = session.rounds.count() + 1
    return session.rounds.create(number=number, game_id="amoc", settings={}, reading=True)


def write(student, round_, text, key="evidence", phase="learned", **fields):
    return Answer.objects.create(
        student=student, round=round_, key=key, phase=phase, prompt="Why?", text=text, **fields
    )


def address(round_, key="evidence", action=""):
    return f"/sessions/{round_.session_id}/marking/{round_.pk}/{action}?question={key}"


def give(teacher, round_, student, *points, key="evidence", **fields):
    sent = {f"points-{place}": one for place, one in enumerate(points)} | {
        "student": student.pk,
        "revision": next(_revisions),
        "rubric": rubric.digest(rubric.shipped()),
    }
    return teacher.post(address(round_, key), sent | fields)


def release(teacher, round_, action="release"):
    return teacher.post(address(round_, action="release/"), {"action": action})
