"""The newest lines of a table's log and chat, drawn once for all who read them."""

from collections.abc import Iterable

from markupsafe import Markup

from facilitation.plumbing import language
from facilitation.plumbing.drawing import CUT, draw
from facilitation.tables.scene import Scene
from facilitation.tables.telling import tell
from facilitation.values.log import Line

#: How many lines of talk, and how many of play, a live screen keeps.
RECENT = 30

Reader = tuple[str, bool, bool, bool]


class Feed:
    def __init__(self, table: int, lines: Iterable[Line]) -> None:
        self.table = table
        self.lines = list(lines)
        self._drawn: dict[int, dict[Reader, str]] = {}

    def add(self, line: Line) -> None:
        self.lines.append(line)
        alike = [
            old for old in self.lines if (old.deed.kind == "chat") == (line.deed.kind == "chat")
        ]
        if len(alike) > RECENT:
            self.lines.remove(alike[0])
            self._drawn.pop(alike[0].seq, None)

    def draw(self, scene: Scene, *, teacher: bool = False) -> Markup:
        now = scene.snapshot
        reader = (language.current(), teacher, now.over, now.step.reveals(now.state))
        parts = []
        for line in self.lines:
            drawn = self._drawn.setdefault(line.seq, {})
            if reader not in drawn:
                drawn[reader] = draw(
                    "facilitation/live/line.html",
                    table=self.table,
                    line=line,
                    told=tell(line, now, scene.names, teacher=teacher),
                    teacher=teacher,
                )
            parts.append(drawn[reader])
        return Markup(str(CUT).join(parts))
