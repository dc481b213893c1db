"""Answers, put straight into the database."""

from debrief.models import Answer
from facilitation.models.session import revise


def answer(student, round_, text, key="lesson", **fields):
    usual = {"phase": "learned", "prompt": "What did you learn?", "readers": "class"}
    fields = usual | {"shareable": True, "table_id": student.table_id} | fields
    revise(pk=round_.session_id)
    return Answer.objects.create(student=student, round=round_, key=key, text=text, **fields)
