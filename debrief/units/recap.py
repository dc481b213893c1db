"""One table's game in a few pictures, with nobody's name and nothing that anybody typed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from markupsafe import Markup
from msgspec.structs import replace

from facilitation.models import Round, Table
from facilitation.tables.replay import replay
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names
from facilitation.tables.snapshot import Snapshot, decode
from facilitation.tables.telling import tell
from facilitation.values.log import Line

MOST_FRAMES = 7


@dataclass(frozen=True)
class Frame:
    picture: Markup
    sentences: list[str]


class _Nameless(Names):
    def __missing__(self, student: int) -> str:
        return self.setdefault(student, _("Player %(number)s") % {"number": len(self) + 1})


def table_to_show(round_: Round) -> Table | None:
    """The longest game, of those that were played to their end if any was."""

    def worth(table: Table) -> tuple[bool, int]:
        return 0 not in decode(round_.game, table.snapshot).stopped, table.seq

    moved = round_.tables.filter(
        entries__kind__in=("move", "result"), entries__told=True
    ).distinct()
    ended = (table for table in moved if decode(round_.game, table.snapshot).game_over)
    return max(ended, key=worth, default=None)


def frames(table: Table) -> list[Frame]:
    """The first move and the last, and between them key moments before other moves."""
    round_, names = table.round, _Nameless()
    if (scene := Scene.of(table, names)).snapshot.paper:
        return [Frame(scene.mini(0), scene.report())]
    moments = []
    for line, snapshot in _wordless(table):
        if line.told and line.deed.kind not in ("start", "chat", "note", "seating"):
            own = replace(line, events=tuple(one for one in line.events if one[0] == 0))
            told = [one for one in tell(own, snapshot, names) if one.sentence and not one.words]
            if told:
                moments.append((snapshot, told))
    between = range(1, len(moments) - 1)
    key = [at for at in between if any(one.key for one in moments[at][1])]
    picked = _spread(key, MOST_FRAMES - 2)
    picked += _spread([at for at in between if at not in key], MOST_FRAMES - 2 - len(picked))
    return [
        Frame(Scene(snapshot, round_.settings, names).mini(0), [one.sentence for one in told])
        for at, (snapshot, told) in enumerate(moments)
        if at in picked or at not in between
    ]


def last_view(table: Table) -> Any:
    """An onlooker's, of the game's end."""
    if (now := decode(table.round.game, table.snapshot)).paper:
        return now.view()
    *_earlier, (_line, snapshot) = _wordless(table)
    return snapshot.view(revealed=True)


def _wordless(table: Table) -> Iterator[tuple[Line, Snapshot]]:
    """Up to the game's end. A hidden line's words reach no state, and so no picture."""
    lines = (replace(entry.line, hidden=True) for entry in table.entries.all())
    for line, snapshot in replay(table.round, (line for line in lines if line.stands)):
        yield line, snapshot
        if snapshot.game_over:
            return


def _spread(places: list[int], most: int) -> list[int]:
    if len(places) <= most:
        return places
    return [places[(2 * at + 1) * len(places) // (2 * most)] for at in range(most)]
