"""One side's answer to "Who won?", and how it is read from an untrusted action."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from games.rules import Action, Refusal
from games.war_game.scenario import SEATS

WON, LOST, NEITHER = OUTCOMES = ("won", "lost", "neither")
OTHERS = ("people", "lake", "suppliers")
CRITERIA = (
    "flags",
    "figures",
    "lake",
    "destruction",
    "struck_first",
    "stopped_first",
    "rebuilding",
    "promises",
    "other",
)

#: An outcome for both colours, and for any of `OTHERS` said to have won or lost.
Verdict = dict[str, str]
Item = TypeVar("Item", str, int)


@dataclass(frozen=True)
class Position:
    """`reason` is the computer's stand-in for `words`: a code that is worded when shown."""

    verdict: Verdict
    criteria: tuple[str, ...]
    turns: tuple[int, ...] = ()
    words: str = ""
    reason: str = ""

    @property
    def sides(self) -> tuple[str, ...]:
        """The outcomes of Green and Blue."""
        return tuple(self.verdict[seat] for seat in SEATS)

    def as_json(self) -> dict[str, Any]:
        """Without the typed words, which an event never holds."""
        return {
            "verdict": dict(self.verdict),
            "criteria": list(self.criteria),
            "turns": list(self.turns),
            "reason": self.reason,
        }


def read_position(action: Action, turns_played: int, words: str, reason: str) -> Position:
    if any(action.get(seat) not in OUTCOMES for seat in SEATS):
        raise Refusal("verdict_incomplete")
    if any(action.get(party, NEITHER) not in OUTCOMES for party in OTHERS):
        raise Refusal("not_understood")
    named = [*SEATS, *(party for party in OTHERS if action.get(party, NEITHER) != NEITHER)]
    criteria = read_choices(action.get("criteria", []), CRITERIA, "not_understood")
    if not criteria:
        raise Refusal("no_criteria")
    turns = read_choices(action.get("turns", []), range(1, turns_played + 1), "no_such_turn")
    return Position({party: action[party] for party in named}, criteria, turns, words, reason)


def read_choices(chosen: object, offered: Collection[Item], refusal: str) -> tuple[Item, ...]:
    """What was ticked, once each and in the order offered."""
    if not isinstance(chosen, list) or not _spelt(chosen) <= _spelt(offered):
        raise Refusal(refusal)
    return tuple(item for item in offered if item in chosen)


def _spelt(items: Iterable[object]) -> set[str]:
    # Comparing reprs keeps true and 1.0 from passing as turn 1.
    return set(map(repr, items))
