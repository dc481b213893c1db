"""Game records, format 1: a game told by its options, its shuffles and its actions."""

import json
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from games.chance import StoredChance
from games.game import Game
from games.registry import GAMES
from games.rules import Action, Refusal
from games.words import ENGLISH

FORMAT = 1
SHUFFLE_FAULTS = {
    "shuffle_missing": "Shuffle {number} is missing.",
    "shuffle_not_the_deck": "Shuffle {number} is not the deck that is shuffled at that point.",
}


class RecordRefusal(Exception):  # noqa: N818 - a refusal is an answer, not an error
    """`action` counts from 1, and is 0 for a fault in the file, its options or its shuffles."""

    def __init__(self, action: int, reason: str) -> None:
        super().__init__(action, reason)
        self.action = action
        self.reason = reason


@dataclass(frozen=True)
class Replayed:
    game: Game
    state: Any

    @property
    def finished(self) -> bool:
        return not self.game.rules.to_act(self.state)

    @property
    def summary(self) -> dict[str, Any]:
        return self.game.rules.summary(self.state)


def write_record(
    game_id: str,
    options: Mapping[str, Any],
    shuffles: Iterable[Iterable[Any]],
    actions: Iterable[Action],
) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": game_id,
        "options": dict(options),
        "shuffles": [list(order) for order in shuffles],
        "actions": list(actions),
    }


def read_record(content: bytes) -> object:
    """Given bytes, `json` recognises UTF-8, UTF-16 and UTF-32, with or without a BOM."""
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        reason = f"The file is not JSON: {error.msg} (line {error.lineno}, column {error.colno})."
    except UnicodeDecodeError:
        reason = "The file is not Unicode text. Save it as UTF-8."
    except RecursionError:
        reason = "The file is nested too deeply to be a record."
    except ValueError:
        reason = f"The file holds a number of over {sys.get_int_max_str_digits()} digits."
    raise RecordRefusal(0, reason)


def replay(record: object) -> Replayed:
    game, options, shuffles, actions = _parts(record)
    rules, chance = game.rules, StoredChance(shuffles)
    number = 0
    try:
        state = rules.set_up(options, chance)
        seats = rules.seats(state)
        for number, entry in enumerate(actions, 1):
            if not isinstance(entry, dict):
                raise RecordRefusal(number, "An action must be a JSON object.")
            action = dict(entry)
            seat = action.pop("seat", None)
            if seat not in seats:
                raise RecordRefusal(number, f'"seat" must be one of: {", ".join(seats)}.')
            state, _ = rules.apply(state, seat, action, chance)
    except Refusal as refusal:
        if refusal.code not in SHUFFLE_FAULTS:
            raise RecordRefusal(number, rules.explain(refusal, ENGLISH)) from None
        # A missing shuffle refuses the action that needs it; a wrong one is the file's fault.
        blamed = number if refusal.code == "shuffle_missing" else 0
        raise RecordRefusal(blamed, SHUFFLE_FAULTS[refusal.code].format(**refusal.data)) from None
    return Replayed(game, state)


def _parts(record: object) -> tuple[Game, dict[str, Any], list[Any], list[Any]]:
    if not isinstance(record, dict):
        raise RecordRefusal(0, "A record must be a JSON object.")
    version, game = record.get("format"), record.get("game")
    options, shuffles = record.get("options", {}), record.get("shuffles", [])
    actions = record.get("actions")
    if type(version) is not int or version != FORMAT:
        raise RecordRefusal(0, f'"format" must be {FORMAT}.')
    if not isinstance(game, str) or game not in GAMES:
        raise RecordRefusal(0, f'"game" must be one of: {", ".join(GAMES)}.')
    if not isinstance(options, dict):
        raise RecordRefusal(0, '"options" must be a JSON object.')
    if not isinstance(shuffles, list) or not all(map(_is_order, shuffles)):
        raise RecordRefusal(0, '"shuffles" must be a list of lists of cards.')
    if not isinstance(actions, list):
        raise RecordRefusal(0, '"actions" must be a list.')
    return GAMES[game], options, shuffles, actions


def _is_order(shuffle: object) -> bool:
    return isinstance(shuffle, list) and all(type(card) in (str, int) for card in shuffle)
