"""What a newer class list would change, and changing it."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db import transaction

from facilitation import codes
from facilitation.classes import lessons, members
from facilitation.models import Member, SchoolClass
from facilitation.plumbing.folding import strict


@dataclass(frozen=True)
class Changes:
    staying: list[Member]
    returning: list[Member]
    #: Each name that the class does not know, and the member whom the teacher says it is.
    unknown: dict[str, Member | None]
    #: The present members who are not on the list under their name.
    unlisted: list[Member]

    @property
    def coming(self) -> list[str]:
        return [name for name, member in self.unknown.items() if member is None]

    @property
    def renamed(self) -> dict[str, Member]:
        return {name: member for name, member in self.unknown.items() if member}

    @property
    def leaving(self) -> list[Member]:
        return [one for one in self.unlisted if one not in self.renamed.values()]

    @property
    def mark(self) -> str:
        """Differs if the class has changed since these changes were shown."""
        ids = [[one.pk for one in group] for group in (self.returning, self.unlisted)]
        return codes.digest(ascii((ids, list(self.unknown))))


def compare(school_class: SchoolClass, names: list[str], was: Collection[str] = ()) -> Changes:
    """`was` is as in `ChangesForm`. No likeness is guessed at: it could mix two children's work."""
    known = {strict(one.name): one for one in lessons.members_of(school_class, left=True)}
    listed = {strict(name): name for name in members.told_apart(names)}
    unlisted = [one for key, one in known.items() if key not in listed and not one.left_at]
    unknown: dict[str, Member | None] = {}
    for place, name in enumerate(name for key, name in listed.items() if key not in known):
        free = (one for one in unlisted if one not in unknown.values())
        unknown[name] = next((one for one in free if f"{place}:{one.pk}" in was), None)
    found = [one for key, one in known.items() if key in listed]
    return Changes(
        staying=[one for one in found if not one.left_at],
        returning=[one for one in found if one.left_at],
        unknown=unknown,
        unlisted=unlisted,
    )


@transaction.atomic
def make(school_class: SchoolClass, changes: Changes) -> None:
    for name, member in changes.renamed.items():
        members.rename(member, name)
    for member in changes.leaving:
        members.set_left(member, True)
    for member in changes.returning:
        members.set_left(member, False)
    members.add(school_class, changes.coming)
