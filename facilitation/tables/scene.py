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
    ) -> Markup:
        """The playing area of the newest step, or of step `index`, for whoever holds `seats`."""
        snapshot = self.snapshot
        index = snapshot.index if index is None else index
        step, state = steps_of(snapshot.game)[index], snapshot.states[index]
        views = {seat: step.view(state, Viewer(seat, student, revealed)) for seat in seats}
        return draw(
            f"{step.folder}/table.html",
            view=views[seats[0]] if seats else step.view(state, Viewer(None, student, revealed)),
            views=views,
            live=live and not snapshot.over,
            stopped=index in snapshot.stopped,
            seats=self.seats(seats),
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
        return draw(
            f"{steps_of(snapshot.game)[index].folder}/mini.html",
            view=snapshot.view(index),
            stopped=index in snapshot.stopped,
            seats=self.seats(),
            game=snapshot.game,
            settings=self.settings,
            game_view=snapshot.view() if index else None,
        )

    def progress(self) -> str:
        return self.snapshot.step.progress(self.snapshot.view(self.snapshot.index), tr)
