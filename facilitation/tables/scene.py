"""A table as a screen shows it: the only place where a template meets a step's view."""

from dataclasses import dataclass
from datetime import datetime

from markupsafe import Markup

from facilitation.models import Table
from facilitation.plumbing.drawing import draw
from facilitation.plumbing.extensions import steps_of
from facilitation.plumbing.language import tr
from facilitation.tables.sitters import Names, Sitter, sitters
from facilitation.tables.snapshot import Snapshot, decode
from facilitation.tables.telling import report_in_words
from games.rules import Seat
from games.step import Settings, Viewer


@dataclass
class Scene:
    snapshot: Snapshot
    settings: Settings
    names: Names
    deadline: datetime | None = None

    @classmethod
    def of(cls, table: Table, names: Names) -> "Scene":
        snapshot = decode(table.round.game, table.snapshot)
        return cls(snapshot, table.round.settings, names, table.deadline)

    def seats(self, mine: tuple[Seat, ...] = ()) -> dict[Seat, Sitter]:
        return sitters(self.snapshot.game, self.snapshot.seating, self.names, mine)

    def board(
        self,
        seats: tuple[Seat, ...] = (),
        student: int | None = None,
        *,
        live: bool = False,
        revealed: bool = False,
        index: int | None = None,
        before_class: bool = False,
    ) -> Markup:
        """The playing area of the newest step, or of step `index`, for whoever holds `seats`.

        One that is shown `before_class` is nobody's own, and the teacher acts there for any seat.
        """
        snapshot = self.snapshot
        index = snapshot.index if index is None else index
        if index == 0 and snapshot.paper is not None:
            return draw("facilitation/paper/board.html", picture=self.mini(0), told=self.report())
        step, state = steps_of(snapshot.game)[index], snapshot.states[index]
        views = {seat: step.view(state, Viewer(seat, student, revealed)) for seat in seats}
        return draw(
            f"{step.folder}/table.html",
            view=views[seats[0]] if seats else step.view(state, Viewer(None, student, revealed)),
            views=views,
            live=live and not snapshot.over,
            stopped=index in snapshot.stopped,
            seats=self.seats(() if before_class else seats),
            before_class=before_class,
            only_teams=snapshot.seating.only_teams,
            names=self.names,
            me=student,
            game=snapshot.game,
            settings=self.settings,
            game_view=snapshot.view() if index else None,
            deadline=self.deadline,
        )

    def mini(self, index: int | None = None) -> Markup:
        """The small picture of a step, which holds no secret."""
        snapshot = self.snapshot
        index = snapshot.index if index is None else index
        if snapshot.lacks_result:
            return draw("facilitation/paper/no_result.html")
        step = steps_of(snapshot.game)[index]
        picture = step.paper.picture if snapshot.paper and step.paper else "mini.html"
        return draw(
            f"{step.folder}/{picture}",
            view=snapshot.view(index),
            stopped=index in snapshot.stopped,
            seats=self.seats(),
            game=snapshot.game,
            settings=self.settings,
            game_view=snapshot.view() if index else None,
        )

    def report(self) -> list[str]:
        """What a table on paper has reported, in sentences."""
        return report_in_words(self.snapshot.paper, self.snapshot) if self.snapshot.paper else []

    def progress(self) -> str:
        snapshot = self.snapshot
        if snapshot.lacks_result:
            return tr.gettext("On paper: no result entered")
        if snapshot.off_screen:
            words = self.report()[0]
        else:
            words = snapshot.step.progress(snapshot.view(snapshot.index), tr)
        return tr.gettext("From paper: %(result)s") % {"result": words} if snapshot.paper else words
