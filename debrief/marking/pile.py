"""One question's answers as a pile to mark, each with what happened at its table."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from debrief.exports.pseudonyms import Pseudonyms
from debrief.marking.questions import Question
from debrief.models import Answer, Mark, MarkedTask
from debrief.review.story import passages
from facilitation.models import Entry, Student
from facilitation.plumbing.folding import generous
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names
from facilitation.tables.telling import Told


@dataclass(frozen=True)
class Context:
    scene: Scene
    key_moments: list[Told]

    def part_of(self, student: int) -> str:
        seats = self.scene.seats()
        return ", ".join(seats[one].name for one in self.scene.snapshot.seating.seats_of(student))


@dataclass(frozen=True)
class Paper:
    student: Student
    name: str
    answers: list[Answer]
    mark: Mark | None
    read: str

    @property
    def changed(self) -> bool:
        """Since it was marked."""
        return self.mark is not None and self.mark.read != self.read


@dataclass(frozen=True)
class Pile:
    papers: list[Paper]
    #: By table.
    contexts: dict[int, Context]
    #: Takes the names out of typed words, if they are hidden.
    scrub: Callable[[str], str]


def pile(question: Question, task: MarkedTask | None, *, hidden: bool) -> Pile:
    """Those who wrote nothing come last: they may have answered on paper, or be given a zero."""
    session = question.round.session
    students = list(session.students.all())
    marks = {one.student_id: one for one in task.marks.all()} if task else {}
    pseudonyms = Pseudonyms(students, session.all_names()) if hidden else None
    names = pseudonyms.names if pseudonyms else Names.of(students)

    def place(one: Student) -> tuple[bool, str]:
        # Neither the alphabet nor the order of joining may give a hidden name away.
        shuffled = salted_hmac("debrief.pile", f"{question.key} {one.pk}").hexdigest()
        return one.pk not in question.answers, shuffled if hidden else generous(one.label)

    listed = [
        one
        for one in students
        if one.pk in question.answers or one.pk in marks or not (one.removed or one.is_teacher)
    ]
    papers = [
        Paper(
            one,
            _("Answer %(number)s") % {"number": number} if hidden else one.label,
            question.answers.get(one.pk, []),
            marks.get(one.pk),
            question.read(one.pk),
        )
        for number, one in enumerate(sorted(listed, key=place), 1)
    ]
    return Pile(papers, _contexts(question, names), pseudonyms.scrub if pseudonyms else str)


def _contexts(question: Question, names: Names) -> dict[int, Context]:
    entries = defaultdict(list)
    for entry in Entry.objects.filter(table__round=question.round, told=True):
        entries[entry.table_id].append(entry)
    contexts = {}
    for table in question.round.tables.all():
        scene = Scene.of(table, names)
        key = [told for passage in passages(entries[table.pk], scene) for told in passage.key]
        contexts[table.pk] = Context(scene, key)
    return contexts
