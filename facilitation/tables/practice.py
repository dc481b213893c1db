"""A game's guided practice and its slides as scenes. No table stands behind them."""

from functools import cache
from typing import Any

from markupsafe import Markup

from facilitation.models import Round, Session
from facilitation.plumbing.drawing import draw
from facilitation.plumbing.language import tr
from facilitation.tables.planned import Planned
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names
from facilitation.tables.snapshot import Snapshot
from games.game import Game
from games.practice import LEARNER, Do, Look, Play, Position, Slide, Tap
from games.registry import GAMES
from games.step import Settings, Viewer


def coming_game(session: Session, round_: Round | None) -> Game | None:
    """The game that whoever is waiting will play: the one that runs, or else the planned one."""
    if round_ and not round_.debriefing:
        return round_.game
    planned = Planned.of(session)
    return planned.game if planned and not planned.reading and not session.archived_at else None


def projected(session: Session) -> tuple[Game, int] | None:
    """The game whose "How to play" is on the projector, and the slide's number from 1."""
    game = GAMES.get(session.projecting.get("rules"))
    return (
        (game, min(session.projecting["page"], len(game.slides))) if game and game.slides else None
    )


def _settings(game: Game) -> Settings:
    return {**game.default_settings(), **(game.practice.settings if game.practice else {})}


@cache
def positions(game: Game) -> tuple[Position, ...]:
    """Every beat's position, also of those that pass unseen."""
    if game.practice is None:
        return ()
    seating = game.practice.seating or game.seat([LEARNER], _settings(game))
    return tuple(game.practice.positions(game.play, _settings(game), seating))


def seen(game: Game) -> list[Position]:
    return [one for one in positions(game) if not isinstance(one.beat, Play) or one.beat.seen]


def scene_at(game: Game, position: Position, name: str) -> Scene:
    snapshot = Snapshot(game, position.seating, (position.state,))
    return Scene(snapshot, _settings(game), Names({LEARNER: name}))


def orders(position: Position) -> dict[str, Any]:
    """What practice.js is to say, point at and accept."""

    def cue(one: Tap | Look) -> dict[str, Any]:
        why = tr.gettext(one.why) if isinstance(one, Tap) and one.why else ""
        return {"say": tr.gettext(one.say), "place": one.at, "spot": one.spot, "why": why}

    beat = position.beat
    if isinstance(beat, Do):
        return {"kind": "do", "cues": [*map(cue, beat.taps)], "action": beat.action}
    if isinstance(beat, Look):
        return {"kind": "look", "cues": [cue(beat)]}
    return {"kind": "play", "cues": []}


def picture(game: Game, slide: Slide) -> Markup:
    position = next(one for one in positions(game) if not slide.at or one.beat.name == slide.at)
    scene = scene_at(game, position, tr.pgettext("seat", "You"))
    if not slide.picture:
        return scene.mini()
    mine = position.seating.seats_of(LEARNER)
    view = game.play.view(position.state, Viewer(mine[0] if mine else None, LEARNER))
    template = "facilitation/practice/picture.html"
    return draw(template, game=game, macro=slide.picture, view=view, seats=scene.seats(mine))
