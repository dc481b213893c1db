"""Where another app joins in: steps that follow a game, and slots on the classroom's pages."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any

from games.game import Game
from games.step import Step

_later_steps: dict[str, list[Step[Any, Any]]] = defaultdict(list)
_slots: dict[str, list[str]] = defaultdict(list)
#: Each is given a round's id, and says whether a student has written anything about that round.
work_checks: list[Callable[[int], bool]] = []
#: Each worker runs these in the background, about twice a minute.
chores: list[Callable[[], Awaitable[object]]] = []
#: What the template in a slot may call, as `lookups.name(...)`, on a page that is not live.
lookups: dict[str, Callable[..., object]] = {}


def add_step(game_id: str, step: Step[Any, Any]) -> None:
    """Stored tables know their steps by number, so a new step may only be added last."""
    _later_steps[game_id].append(step)


def steps_of(game: Game) -> tuple[Step[Any, Any], ...]:
    return (game.play, *_later_steps[game.id])


def fill_slot(slot: str, template: str) -> None:
    """Include a template in a slot. On a live screen it is drawn with no database at hand."""
    _slots[slot].append(template)


def slot(name: str) -> list[str]:
    return _slots[name]
