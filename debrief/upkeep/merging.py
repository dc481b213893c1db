"""When the teacher makes one student of two, that student gets the debriefs of both."""

from typing import Any

from debrief.models import Answer
from facilitation.models import Student


def merge_debriefs(kept: Student, double: Student, **_: Any) -> None:
    double.notes.update(student=kept)
    _merge_answers(kept, double)
    _merge_opinions(kept, double)
    _merge_marks(kept, double)
    for theirs in double.reflections.all():
        own = kept.reflections.filter(round=theirs.round_id, table=theirs.table_id).first()
        if own and (own.finished_at or not theirs.finished_at):
            continue
        if own:
            own.delete()
        double.reflections.filter(pk=theirs.pk).update(student=kept)


def _merge_answers(kept: Student, double: Student) -> None:
    """Of two answers to one prompt the later stands. The other stays beside it, unshared."""
    for theirs in double.answers.all():
        place = {"round": theirs.round_id, "table": theirs.table_id, "key": theirs.key}
        if own := kept.answers.filter(**place).first():
            aside = min(own, theirs, key=lambda one: (bool(one.text or one.choice), one.updated_at))
            Answer.objects.filter(pk=aside.pk).update(
                key=f"{aside.key[:100]}~{aside.pk}", shareable=False, spotlighted=False
            )
    double.answers.update(student=kept)


def _merge_marks(kept: Student, double: Student) -> None:
    """Of two marks for one task the finished one stands, or else the later, with both comments."""
    for theirs in double.marks.all():
        if own := kept.marks.filter(task=theirs.task_id).first():
            lesser, theirs = sorted(
                (own, theirs), key=lambda one: (one.total is not None, one.revision)
            )
            if lesser.comment not in theirs.comment:
                theirs.comment = f"{theirs.comment}\n{lesser.comment}".strip()
                theirs.released &= lesser.released
            lesser.delete()
        theirs.student = kept
        theirs.save()


def _merge_opinions(kept: Student, double: Student) -> None:
    """What they first said they thought before the lesson, and last said after it."""
    for theirs in double.opinions.all():
        own, _ = kept.opinions.get_or_create(statement=theirs.statement)
        first, last = (theirs, own) if double.pk < kept.pk else (own, theirs)
        own.before, own.after = first.before or last.before, last.after or first.after
        own.save()
