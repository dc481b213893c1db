"""Taking an erased student's names out of the words that the debrief keeps."""

from typing import Any

from debrief.models import (
    Answer,
    LaterPlan,
    Mark,
    MarkedTask,
    Note,
    Opinion,
    OwnSource,
    Picture,
    Questionnaire,
    Rubric,
    SessionPlan,
)
from debrief.review.wording import may_be_typed
from facilitation.classroom.unnaming import Blot
from facilitation.models import Session
from facilitation.plumbing.strings import with_strings

_PLAN_TEXTS = ("title", "ages", "aims", "timings", "briefing", "sensitive", "statement")


def take_out(session: Session, blot: Blot, **_: object) -> None:
    _from_answers(session, blot)
    for note in Note.objects.filter(session=session):
        if note.student_id:
            text = blot.about(note.text, note.student_id)
        else:
            text = blot.at_table(note.text, note.table_id)
        if text != note.text:
            Note.objects.filter(pk=note.pk).update(text=text)
    _from_opinions(session, blot)
    _from_marks(session, blot)
    for source in OwnSource.objects.filter(session=session):
        # A source quotes others, whose names a student may share. Its title is the teacher's.
        OwnSource.objects.filter(pk=source.pk).update(title=blot.in_field(source.title))
    for picture in Picture.objects.filter(source__session=session).only("alt"):
        Picture.objects.filter(pk=picture.pk).update(alt=blot.in_field(picture.alt))
    for chosen in Questionnaire.objects.filter(session=session):
        chosen.statement = blot.in_field(chosen.statement)
        chosen.prompts = {key: _from_prompts(each, blot) for key, each in chosen.prompts.items()}
        chosen.save(update_fields=["statement", "prompts"])
    for first in SessionPlan.objects.filter(session=session):
        _from_plan(first, blot)
    for later in session.later_plans.all():
        _from_plan(later, blot)


def _from_plan(plan: SessionPlan | LaterPlan, blot: Blot) -> None:
    """In a shipped plan, only a unit's question and closing task can have been typed."""
    typed = ("statement",) if plan.data.get("shipped") else _PLAN_TEXTS
    texts = {key: plan.data[key] for key in typed if key in plan.data}
    plan.data |= with_strings(texts, blot.in_field)
    plan.data["prompts"] = _from_prompts(plan.data.get("prompts", []), blot)
    plan.data["settings"] = blot.in_settings(plan.data.get("settings", {}))
    plan.save(update_fields=["data"])


def _from_answers(session: Session, blot: Blot) -> None:
    """Not through `save`, which would give each answer the time of the erasure."""
    for answer in Answer.objects.select_for_update(of=["self"]).filter(round__session=session):
        words = {"text": blot.at_table(answer.text, answer.table_id)}
        words |= {field: blot.in_wording(getattr(answer, field)) for field in may_be_typed(answer)}
        if any(getattr(answer, field) != text for field, text in words.items()):
            Answer.objects.filter(pk=answer.pk).update(**words)


def _from_marks(session: Session, blot: Blot) -> None:
    for mark in Mark.objects.filter(task__round__session=session).exclude(comment=""):
        if (comment := blot.about(mark.comment, mark.student_id)) != mark.comment:
            Mark.objects.filter(pk=mark.pk).update(comment=comment)
    for task in MarkedTask.objects.filter(round__session=session):
        if may_be_typed(Answer(key=task.key)):
            task.prompt = blot.in_wording(task.prompt)
        task.rubric = _from_criteria(task.rubric, blot)
        task.save(update_fields=["prompt", "rubric"])
    for own in Rubric.objects.filter(teacher__in=[session.owner, *session.colleagues.all()]):
        own.criteria = _from_criteria(own.criteria, blot)
        own.comments = [blot.in_field(comment) for comment in own.comments]
        own.save(update_fields=["criteria", "comments"])


def _from_criteria(criteria: list[dict[str, Any]], blot: Blot) -> list[dict[str, Any]]:
    return [
        {"name": blot.in_field(one["name"]), "levels": list(map(blot.in_field, one["levels"]))}
        for one in criteria
    ]


def _from_opinions(session: Session, blot: Blot) -> None:
    for held in session.class_opinions.all():
        held.statement, held.words = blot.in_field(held.statement), blot.in_field(held.words)
        held.save(update_fields=["statement", "words"])
    for opinion in Opinion.objects.filter(student__session=session).order_by("pk"):
        if (statement := blot.in_field(opinion.statement)) != opinion.statement:
            # Two wordings that differed only in the name are one statement without it.
            Opinion.objects.filter(student=opinion.student_id, statement=statement).delete()
            Opinion.objects.filter(pk=opinion.pk).update(statement=statement)


def _from_prompts(prompts: list[dict[str, str]], blot: Blot) -> list[dict[str, str]]:
    return [prompt | {"text": blot.in_field(prompt.get("text", ""))} for prompt in prompts]
