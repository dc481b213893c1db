"""What students think and write after a game, and what their teacher chose to ask."""

from django.db import models
from django.urls import reverse

from facilitation.fields import OrderedJSONField
from facilitation.models import Round, Session, Student, Table

ANSWER_LENGTH = 4000
PROMPT_LENGTH = 400


class Reflection(models.Model):
    """How far one student has come with the debrief of one table, or of a round without one."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="reflections")
    round = models.ForeignKey(Round, models.CASCADE, related_name="reflections")
    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="+")
    phase = models.CharField(max_length=12, default="role")
    #: The key of the page that they opened last, within `phase`.
    page = models.CharField(max_length=120, blank=True)
    #: They have reached step `step` of the short path's `steps`, and may have gone `deeper` there.
    step = models.PositiveSmallIntegerField(default=0)
    steps = models.PositiveSmallIntegerField(default=0)
    deeper = models.BooleanField(default=False)
    #: When they last opened a page or changed an answer.
    active_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["student", "table"], name="one_reflection_a_table"),
            models.UniqueConstraint(
                fields=["student", "round"],
                condition=models.Q(table=None),
                name="one_reflection_without_table",
            ),
        ]

    def __str__(self) -> str:
        return f"Reflection of student {self.student_id} on round {self.round_id}"

    @property
    def address(self) -> str:
        """Of the page that they opened last."""
        key = [self.page] if self.page else []
        return reverse("debrief_phase", args=[self.round_id, self.phase, *key])


class AnswerQuerySet(models.QuerySet["Answer"]):
    def given(self) -> "AnswerQuerySet":
        """Without those that the student has emptied again."""
        return self.exclude(text="", choice="")

    def for_class(self) -> "AnswerQuerySet":
        """The only answers that may be shown to anyone but their author and the teachers."""
        said = ~models.Q(text="") | (models.Q(kind="line") & ~models.Q(choice=""))
        # One who was removed has no page on which to stop sharing.
        return self.filter(said, readers="class", shareable=True, student__removed=False)


class Answer(models.Model):
    """It keeps the prompt as it was asked, whatever the teacher edits afterwards."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="answers")
    round = models.ForeignKey(Round, models.CASCADE, related_name="answers")
    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="answers")
    key = models.CharField(max_length=120)
    phase = models.CharField(max_length=12)
    position = models.PositiveSmallIntegerField(default=0)
    prompt = models.TextField()
    about = models.CharField(max_length=120, blank=True)
    kind = models.CharField(max_length=8, default="choice")
    readers = models.CharField(max_length=8, default="teacher")
    text = models.TextField(blank=True)
    choice = models.CharField(max_length=120, blank=True)
    choice_label = models.TextField(blank=True)
    shareable = models.BooleanField(default=False)
    spotlighted = models.BooleanField(default=False)
    #: Rises with each edit, so that a save that was delayed cannot undo a later one.
    revision = models.PositiveBigIntegerField(default=0)
    #: When sharing last ended, in the units of `revision`. Only a later consent shares it again.
    unshared_at = models.PositiveBigIntegerField(default=0)
    updated_at = models.DateTimeField(auto_now=True)

    objects = AnswerQuerySet.as_manager()

    class Meta:
        ordering = ["round_id", "student_id", "position", "id"]
        constraints = [
            models.UniqueConstraint(fields=["table", "student", "key"], name="one_answer_a_table"),
            models.UniqueConstraint(
                fields=["round", "student", "key"],
                condition=models.Q(table=None),
                name="one_answer_without_table",
            ),
        ]

    def __str__(self) -> str:
        return f"Answer of student {self.student_id} to {self.key}"


class Opinion(models.Model):
    """Agreement with a statement, from 1 (strongly disagree) to 5 (strongly agree)."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="opinions")
    statement = models.CharField(max_length=PROMPT_LENGTH)
    before = models.PositiveSmallIntegerField(null=True, blank=True)
    after = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["student", "statement"], name="one_opinion_a_statement")
        ]

    def __str__(self) -> str:
        return f"Opinion of student {self.student_id}"


class Questionnaire(models.Model):
    """A teacher's choices for a session. Whatever is left empty is asked as shipped."""

    session = models.OneToOneField(Session, models.CASCADE, related_name="questionnaire")
    statement = models.CharField(max_length=PROMPT_LENGTH, blank=True)
    #: The number of the round whose debrief is cut to five minutes.
    short_round = models.PositiveSmallIntegerField(null=True, blank=True)
    #: For every student who has no setting of their own.
    reading_support = models.BooleanField(default=False)
    #: The chosen prompts in order, by game.
    prompts = OrderedJSONField(default=dict, blank=True)

    def __str__(self) -> str:
        return f"Questionnaire of session {self.session_id}"

    @classmethod
    def of(cls, session_id: int) -> "Questionnaire":
        """Empty and unsaved, if the teacher has chosen nothing."""
        return cls.objects.filter(session=session_id).first() or cls()

    def supports(self, student: Student) -> bool:
        return self.reading_support if student.reading_support is None else student.reading_support
