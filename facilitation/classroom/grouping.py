"""Dividing a class into groups. Students are known here by their numbers only."""

from collections.abc import Collection, Iterable, Sequence
from itertools import product
from random import Random

Groups = list[list[int]]
#: Pairs of students who must not share a table, each in both orders.
Apart = Collection[tuple[int, int]]


def shuffled(students: Sequence[int], sizes: Sequence[int], apart: Apart, random: Random) -> Groups:
    order = iter(random.sample(list(students), len(students)))
    return parted([[next(order) for _ in range(size)] for size in sizes], apart)


def parted(groups: Iterable[Iterable[int]], apart: Apart) -> Groups:
    """Swap students until no pair shares a group. One who fits nowhere plays the computer."""
    groups = [list(group) for group in groups]

    def fits(student: int, group: list[int], instead_of: int) -> bool:
        return not any((student, other) in apart for other in group if other != instead_of)

    def swap_out(student: int, group: list[int]) -> bool:
        for elsewhere in (one for one in groups if one is not group):
            for place, other in enumerate(elsewhere):
                if fits(student, elsewhere, other) and fits(other, group, student):
                    group[group.index(student)], elsewhere[place] = other, student
                    return True
        return False

    alone = []
    for group in groups:
        for student in list(group):
            if not fits(student, group, student) and not swap_out(student, group):
                group.remove(student)
                alone.append([student])
    return [*groups, *alone]


def only(groups: Iterable[Iterable[int]], present: Collection[int]) -> Groups:
    """One who changed tables is in two of a round's groups, and stays in the first."""
    free, kept = set(present), []
    for group in groups:
        kept.append([student for student in group if student in free])
        free.difference_update(group)
    return [group for group in kept if group]


def clashes(groups: Groups, apart: Apart) -> list[tuple[int, int]]:
    pairs = (pair for group in groups for pair in product(group, group))
    return [pair for pair in pairs if pair[0] < pair[1] and pair in apart]
