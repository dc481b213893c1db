"""All the names by which the people of a session may be called in what is typed there."""

from collections import Counter
from collections.abc import Iterable

from facilitation.models import Student
from facilitation.plumbing.folding import strict


def known_names(students: Iterable[Student], roster: Iterable[str]) -> dict[int, list[str]]:
    """By the student's id. Those who are only on the class list have numbers below zero."""
    people = [student for student in students if not student.is_computer]
    held = Counter(strict(name) for one in people for name in (one.name, one.partner))
    absent = []
    for name in roster:
        if held[strict(name)]:
            held[strict(name)] -= 1
        else:
            absent.append(name)
    names = {-number: [name] for number, name in enumerate(absent, 1)}
    for student in people:
        # A classmate's name that was once tapped by mistake means the classmate.
        former = [name for name in student.former_names if strict(name) not in held]
        names[student.pk] = [student.name, student.partner, *former]
    return names
