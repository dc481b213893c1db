"""A hearing told as fiction, put together from passages that are true of that table."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

from games.amoc.hearing import HearingView
from games.amoc.state import Table
from games.words import Translator

PASSAGES: dict[str, list[str]] = {
    key: passages
    for name in ("men", "hearing", "afterwards")
    for key, passages in tomllib.loads(
        (files("debrief.narratives") / "data" / f"{name}.toml").read_text(encoding="utf-8")
    ).items()
}

#: Where each end of a hearing leads. Only a man who accepted a service is shown choosing it.
ROADS = {
    "outlasted": "prison",
    "civilian_work": "farm",
    "out_of_cards": "taken",
    "resolve_broken": "taken",
    "soldier": "soldier",
    "stretcher_bearer": "bearer",
}

#: We know of no objector whom a shell hit in custody, so these befall only a man who served.
_IN_BATTLE = ("killed_outright", "serious_injury")
#: A prisoner had no army pension, which the outcome's own last words take for granted.
_CODAS = {("taken", "permanent_disability"): "disabled_in_prison"}


@dataclass(frozen=True)
class Story:
    name: str
    paragraphs: tuple[str, ...]
    finished: bool


def road_to(reason: str, outcome: str) -> str:
    road = ROADS[reason]
    return "gave_in" if road == "taken" and outcome in _IN_BATTLE else road


def plot(hearing: HearingView) -> list[list[str]]:
    """The keys of the passages to tell, by paragraph."""
    cards = hearing.cards
    paragraphs = [["scene", f"man.{hearing.role_id}"]]
    if hearing.stance:
        reception = [] if hearing.on_paper else _reception(cards)
        paragraphs.append([f"stance.{hearing.stance}", *reception])
    if cards.reason is None:
        return [*paragraphs, ["unfinished.hearing"]]
    paragraphs.append([f"ending.{cards.reason}", f"home.{hearing.role_id}"])
    if cards.outcome is None:
        return [*paragraphs, ["unfinished.fate"]]
    road = road_to(cards.reason, cards.outcome)
    fate = [f"road.{road}", f"fate.{road}.{cards.outcome}"]
    return [*paragraphs, fate, [f"coda.{_CODAS.get((road, cards.outcome), cards.outcome)}"]]


def tell(hearing: HearingView, table_id: int, tr: Translator) -> Story:
    """A table always gets the same telling, and any 30 tables in a row get different ones."""
    paragraphs = []
    for keys in plot(hearing):
        passages = (tr.gettext(_choose(key, table_id)) for key in keys)
        paragraphs.append(" ".join(passages) % {"first": hearing.role.first_name})
    return Story(hearing.role.name, tuple(paragraphs), hearing.cards.outcome is not None)


def _reception(cards: Table) -> list[str]:
    if not cards.sympathies and not cards.attacks:
        return ["undecided.divided" if cards.stages else "undecided.early"]
    often = ("none", "once", "often")
    keys = [
        f"sympathy.{often[min(cards.sympathies, 2)]}",
        f"attacks.{often[min(cards.attacks, 2)]}",
    ]
    # The paragraph closes on whichever the table met last.
    settled = [stage.result for stage in cards.stages if stage.result != "hung"]
    return keys if settled[-1] == "attack" else keys[::-1]


def _choose(key: str, table_id: int) -> str:
    # Some change at half the pace, or all the two-way choices would flip together.
    turn = table_id // 2 if key.startswith(("sympathy", "ending", "fate")) else table_id
    return PASSAGES[key][turn % len(PASSAGES[key])]
