"""How a deed changes a table. Pure, so that live play and replay cannot differ."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from facilitation.plumbing.extensions import steps_of
from facilitation.plumbing.refusals import Refused
from facilitation.tables.snapshot import Snapshot
from facilitation.values.log import Deed
from games.game import Game
from games.paper import Report
from games.rules import Action, Event
from games.seating import Seating
from games.step import Chance, Context, Move, Result, Settings


@dataclass(frozen=True)
class Outcome:
    snapshot: Snapshot
    events: tuple[tuple[int, Event], ...] = ()
    recorded: tuple[Action, ...] = ()


def seating_of(deed: Deed) -> Seating:
    return msgspec.convert(deed.action, Seating)


def advance(
    game: Game, settings: Settings, before: Snapshot | None, deed: Deed, chance: Chance
) -> Outcome:
    """The table after the deed. `before` is None for the first. May raise a step's `Refusal`."""

    def context(snapshot: Snapshot, index: int) -> Context:
        if index:
            return Context(settings, snapshot.seating, chance, snapshot.view())
        earlier = deed.action.get("earlier") if deed.kind == "start" else None
        return Context(settings, snapshot.seating, chance, earlier=earlier)

    def begin_next(outcome: Outcome) -> Outcome:
        index = outcome.snapshot.index + 1
        result = steps_of(game)[index].begin(context(outcome.snapshot, index))
        return _absorb(outcome, index, result)

    if before is None and deed.action.get("paper"):
        # Only the pieces count: what was dealt here is not what lies on the table.
        table = Snapshot(game, seating_of(deed), paper={})
        return Outcome(replace(table, states=(game.play.begin(context(table, 0)).state,)))
    if before is None:
        outcome = begin_next(Outcome(Snapshot(game, seating_of(deed))))
    elif deed.kind in ("chat", "note"):
        return Outcome(before)
    elif deed.kind == "undo":
        # It is given the table to go back to. A copy counts as a change, and so is stored.
        return Outcome(replace(before))
    elif deed.kind == "result":
        return Outcome(_reported(before, deed.action, context))
    elif before.off_screen:
        return Outcome(_waiting(before, deed))
    else:
        step, index, table = before.step, before.index, before
        if deed.kind == "move":
            move = Move(deed.seat, deed.action, deed.by, deed.student, deed.text)
            result = step.apply(before.state, move, context(table, index))
        elif deed.kind == "stop":
            table = replace(before, stopped=(*before.stopped, index))
            result = step.stop(before.state, context(table, index))
        else:
            table = replace(before, seating=seating_of(deed))
            if before.over:
                return Outcome(table)
            result = step.reseat(before.state, context(table, index))
        outcome = _absorb(Outcome(table), index, result)
    while outcome.snapshot.over and len(outcome.snapshot.states) < len(steps_of(game)):
        outcome = begin_next(outcome)
    return outcome


def _waiting(before: Snapshot, deed: Deed) -> Snapshot:
    """A game on paper is not asked: it would tell of a position that never was."""
    if deed.kind == "move":
        raise Refused("on_paper")
    if deed.kind == "stop":
        return replace(before, stopped=(0,))
    return replace(before, seating=seating_of(deed))


def _reported(
    before: Snapshot, report: Report, context: Callable[[Snapshot, int], Context]
) -> Snapshot:
    """The game ends with its report. A correction keeps what later steps have done live."""
    table = replace(before, states=(), stopped=(), paper=report)
    for index, step in enumerate(steps_of(before.game)):
        around = context(table, index)
        state = before.states[index] if index <= before.index else step.begin(around).state
        if step.paper:
            state = step.paper.enter(state, report, around.game_view)
        table = replace(table, states=(*table.states, state))
        if not table.over and (index == 0 or index in before.stopped):
            table = replace(table, stopped=(*table.stopped, index))
        if not table.over:
            break
    return table


def _absorb(outcome: Outcome, index: int, result: Result[Any]) -> Outcome:
    old = outcome.snapshot
    states = (*old.states[:index], result.state)
    return Outcome(
        Snapshot(old.game, result.seating or old.seating, states, old.stopped, old.paper),
        outcome.events + tuple((index, event) for event in result.events),
        outcome.recorded + result.recorded,
    )
