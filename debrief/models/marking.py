"""The marks that teachers give, and what they give them with."""

from django.db import models
from msgspec import Struct, convert

from facilitation.fields import OrderedJSONField
from facilitation.models import Round, Student, Teacher

COMMENT_LENGTH = 1000


class Criterion(Struct, frozen=True):
    """A level is worth its place in `levels`, counted from 0."""

    name: str
    levels: tuple[str, ...]

    @property
    def most(self) -> int:
        return len(self.levels) - 1


class Rubric(models.Model):
    """A teacher's own criteria and comments. With no criteria, they mark by the shipped ones."""

    teacher = models.OneToOneField(Teacher, models.CASCADE, related_name="rubric")
    criteria = OrderedJSONField(default=list, blank=True)
    comments = OrderedJSONField(default=list, blank=True)

    def __str__(self) -> str:
        return f"Rubric of teacher {self.teacher_id}"


class MarkedTask(models.Model):
    """One question of one round. It keeps a copy of the rubric, so that no edit alters a mark."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="marked_tasks")
    key = models.CharField(max_length=120)
    prompt = models.TextField()
    rubric = OrderedJSONField()

    class Meta:
        ordering = ["round_id", "pk"]
        constraints = [models.UniqueConstraint(fields=["round", "key"], name="one_marked_task")]

    def __str__(self) -> str:
        return f"Task {self.key} of round {self.round_id}"

    @property
    def criteria(self) -> list[Criterion]:
        return convert(self.rubric, list[Criterion])

    @property
    def most(self) -> int:
        return sum(one.most for one in self.criteria)


class MarkQuerySet(models.QuerySet["Mark"]):
    def released(self) -> "MarkQuerySet":
        """The only marks that their student may see."""
        return self.filter(released=True).select_related("task")


class Mark(models.Model):
    task = models.ForeignKey(MarkedTask, models.CASCADE, related_name="marks")
    student = models.ForeignKey(Student, models.CASCADE, related_name="marks")
    #: One for each of the task's criteria, and None where none is given yet.
    points = OrderedJSONField(default=list)
    comment = models.TextField(blank=True)
    released = models.BooleanField(default=False)
    #: A digest of the words that were marked, since a student may change them afterwards.
    read = models.CharField(max_length=8, blank=True)
    #: Rises with each edit, so that a save that was delayed cannot undo a later one.
    revision = models.PositiveBigIntegerField(default=0)

    objects = MarkQuerySet.as_manager()

    class Meta:
        ordering = ["task_id", "pk"]
        constraints = [models.UniqueConstraint(fields=["task", "student"], name="one_mark_a_task")]

    def __str__(self) -> str:
        return f"Mark of student {self.student_id} for task {self.task_id}"

    @property
    def total(self) -> int | None:
        """None until every criterion is marked."""
        return None if None in self.points else int(sum(self.points))

    @property
    def levels(self) -> list[tuple[Criterion, int]]:
        both = zip(self.task.criteria, self.points, strict=True)
        return [(criterion, points) for criterion, points in both if points is not None]
