"""Each installed game's debrief, and look-ups over all of them. `load` fills them at start."""

from msgspec.structs import replace

from debrief.declarations import usual
from debrief.declarations.debrief import GameDebrief
from debrief.declarations.plan import CORRECTED, Plan
from debrief.declarations.prompt import PromptSet
from debrief.declarations.source import Source
from games import plug_ins
from games.game import Game
from games.registry import GAMES

DEBRIEFS = plug_ins.ByGame[GameDebrief]()
#: The ready lessons and their prompts, by `set_for`.
READY: dict[str, Plan] = {}
SETS = plug_ins.ByGame[PromptSet]()
#: The opinion questions. The first is asked unless the teacher picks another.
STATEMENTS = {"any": usual.STATEMENT}
SOURCES: dict[str, Source] = {}
#: Those of the ready units. They are stored like a teacher's own prompts, but translated.
CLOSING_TASKS: set[str] = set()


def load() -> None:
    declared: dict[str, GameDebrief] = {}

    def take(name: str, debrief: object) -> None:
        if not isinstance(debrief, GameDebrief):
            raise TypeError("the entry point must be a GameDebrief")
        declared[name] = debrief

    # Its tables may hold steps that only its debrief can read.
    for failed in plug_ins.load("peacetable.debriefs", take):
        if failed not in declared:
            GAMES.pop(failed, None)
    for game in GAMES.values():
        _register(game, declared.get(game.id, GameDebrief()))


def _register(game: Game, debrief: GameDebrief) -> None:
    DEBRIEFS[game.id] = debrief
    plan = READY[game.id] = debrief.plan or usual.plan_for(game)
    SETS[game.id] = debrief.prompts
    if game.has_reading:
        key, lesson = f"{game.id}-reading", debrief.without_play
        READY[key] = lesson.plan if lesson else replace(plan, reading=True)
        SETS[key] = lesson.prompts if lesson else debrief.prompts
    STATEMENTS[game.id] = plan.statement or usual.STATEMENT
    SOURCES.update({source.id: source for source in debrief.sources})
    CORRECTED.update(debrief.corrections)


def set_for(game_id: str, *, reading: bool = False) -> str:
    return f"{game_id}-reading" if reading and f"{game_id}-reading" in SETS else game_id


def shipped(game: str) -> list[Source]:
    """The game's own sources, and then other games' that serve it too."""
    own = DEBRIEFS[game].sources
    return [*own, *(one for one in SOURCES.values() if game in one.games and one not in own)]
