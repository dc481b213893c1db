"""What can be marked: a student's written reasoning, and nothing else."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from debrief.declarations.registry import SETS, set_for
from debrief.marking.rubric import digest
from debrief.models import Answer, Questionnaire
from debrief.reflection.prompts import choices_from, wording
from facilitation.models import Round

#: A place on a scale, and what a table agrees on, are opinions.
_OPINION_KINDS = ("scale", "talk")


@dataclass(frozen=True)
class Question:
    round: Round
    key: str
    prompt: str
    #: By student. A second game in the round gives a second answer.
    answers: dict[int, list[Answer]]

    def read(self, student: int) -> str:
        """Differs once the student has changed their words."""
        return digest([one.text for one in self.answers.get(student, [])])


def key_of(answer: Answer) -> str:
    """Merging two students marks the key of an answer that both had given."""
    return answer.key.partition("~")[0]


def about_feelings(answers: Iterable[Answer]) -> set[str]:
    """The keys of those questions, even where a teacher has moved one to another phase."""
    ours = {one.key for each in SETS.values() for one in each.prompts if one.phase == "feel"}
    return ours | {key_of(one) for one in answers if one.phase == "feel"}


def markable(round_: Round) -> list[Question]:
    written = round_.answers.exclude(text="").select_related("student")
    answers = list(written.order_by("position", "pk"))
    feelings = about_feelings(answers)
    by_key = defaultdict(list)
    for answer in answers:
        if key_of(answer) not in feelings and answer.kind not in _OPINION_KINDS:
            by_key[key_of(answer)].append(answer)
    chosen = Questionnaire.of(round_.session_id)
    return [_question(round_, key, given, chosen) for key, given in by_key.items()]


def find(round_: Round, key: str) -> Question | None:
    """Marks stay within reach when every answer has since been emptied or erased."""
    if found := next((one for one in markable(round_) if one.key == key), None):
        return found
    task = round_.marked_tasks.filter(key=key).first()
    return Question(round_, key, task.prompt, {}) if task else None


def _question(round_: Round, key: str, given: list[Answer], chosen: Questionnaire) -> Question:
    """Each student's prompt may be fitted to their table, so the heading is the general one."""
    by_student = defaultdict(list)
    for answer in given:
        by_student[answer.student_id].append(answer)
    # One who catches up has no table, and is still asked what the players were.
    unplayed = all(one.table_id is None and not one.student.catching_up for one in given)
    set_id = set_for(round_.game_id, reading=round_.reading or unplayed)
    choices = choices_from(set_id, chosen.prompts.get(set_id, ())) if set_id in SETS else []
    general = next((wording(set_id, one) for one in choices if one.key == key), "")
    [(commonest, _)] = Counter(one.prompt for one in given).most_common(1)
    return Question(round_, key, general or commonest, dict(by_student))
