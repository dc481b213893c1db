"""The newest lines of a table's log and chat, drawn once for all who read them."""

from collections import defaultdict
from collections.abc import Iterable

from markupsafe import Markup

from facilitation.plumbing import language
from facilitation.plumbing.drawing import CUT, draw, safe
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
        #: For each kind of reader, the lines by their numbers, and all of them together.
        self._drawn: dict[Reader, dict[int, str]] = defaultdict(dict)
        self._joined: dict[Reader, Markup] = {}

    def add(self, line: Line) -> None:
        if line.deed.kind == "undo":
            self.lines = [old.taken_back() if line.deed.undoes(old) else old for old in self.lines]
            self._drawn.clear()
        self.lines.append(line)
        self._joined.clear()
        chat = line.deed.kind == "chat"
        alike = [old for old in self.lines if (old.deed.kind == "chat") == chat]
        if len(alike) > RECENT:
            self.lines.remove(alike[0])
            for drawn in self._drawn.values():
                drawn.pop(alike[0].seq, None)

    def draw(self, scene: Scene, *, teacher: bool = False) -> Markup:
        now = scene.snapshot
        reader = (language.current(), teacher, now.over, now.step.reveals(now.state))
        if reader not in self._joined:
            drawn = self._drawn[reader]
            for line in self.lines:
                if line.seq not in drawn:
                    drawn[line.seq] = draw(
                        "facilitation/live/line.html",
                        table=self.table,
                        line=line,
                        told=tell(line, now, scene.names, teacher=teacher),
                        teacher=teacher,
                    )
            self._joined[reader] = safe(str(CUT).join([drawn[line.seq] for line in self.lines]))
        return self._joined[reader]
