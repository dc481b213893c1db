"""Telling apart the games that one group plays in a round, whose tables share a number."""

from collections import defaultdict
from collections.abc import Iterable

from django.utils.translation import gettext as _

from facilitation.models import Table


class Sittings:
    """Of all the tables of some rounds."""

    def __init__(self, rounds: Iterable[int]) -> None:
        groups = defaultdict(list)
        tables = Table.objects.filter(round__in=rounds).order_by("pk")
        for pk, round_, number in tables.values_list("pk", "round", "number"):
            groups[round_, number].append(pk)
        self._places = {
            pk: (number, sitting, len(group))
            for (_round, number), group in groups.items()
            for sitting, pk in enumerate(group, 1)
        }

    @property
    def tables(self) -> list[int]:
        return list(self._places)

    def number(self, table: int) -> int:
        """1 for a group's first game of the round, 2 for its second."""
        return self._places[table][1]

    def name(self, table: int) -> str:
        number, sitting, sittings = self._places[table]
        if sittings == 1:
            return _("Table %(number)s") % {"number": number}
        return _("Table %(number)s, game %(game)s") % {"number": number, "game": sitting}
