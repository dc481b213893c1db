"""A round's answers as a teacher reads them while they arrive."""

from collections import defaultdict
from dataclasses import dataclass, field

from debrief.models import Answer
from facilitation.models import Round


@dataclass
class Pile:
    """The answers to one question. New ones go to the end, so nothing moves under a finger."""

    answers: list[Answer] = field(default_factory=list)
    #: The ids of those that the class may see.
    shared: set[int] = field(default_factory=set)


def piles(round_: Round, *, private_too: bool = False) -> list[Pile]:
    answers = Answer.objects.filter(round=round_)
    shared = set(answers.for_class().values_list("pk", flat=True))
    listed = answers.given() if private_too else answers.for_class()
    by_key: dict[str, Pile] = defaultdict(Pile)
    for answer in listed.select_related("student").order_by("pk"):
        by_key[answer.key].answers.append(answer)
        by_key[answer.key].shared |= {answer.pk} & shared
    return sorted(by_key.values(), key=lambda pile: pile.answers[0].position)
