"""The computer in any seat. Like everyone else, it sees no card before it is turned."""

from random import Random

from games.amoc.cards import DECK, colour
from games.amoc.hearing import HearingView
from games.amoc.state import CO, MR, STANCES, View
from games.rules import Action
from games.words import N_

STYLES = {
    "undecided": N_("Undecided: follows the majority"),
    "stern": N_("Stern: lays cards to force an attack"),
    "gentle": N_("Gentle: lays cards to reach sympathy"),
}
_SERVICES = {"non_combatant": "stretcher_bearer", "alternativist": "civilian_work"}
_CARDS_KEPT_BACK = 3


def choose(view: HearingView, style: str, random: Random) -> Action | None:
    if view.speaker:
        return _speak(view, random) if view.speaker == view.seat else None
    cards, offer = view.cards, view.offer
    if "turn" in offer:
        worn_down = "accept" in offer and cards.resolution_cards <= 2
        if worn_down and random.random() < 0.5:
            return {"type": "accept", "service": _SERVICES[cards.stance]}
        return {"type": "turn"}
    if view.phase == "hung" and view.seat:
        if view.seat == CO:
            return _objector_in_hung_stage(cards, random)
        return _tribunal_in_hung_stage(cards, style, random)
    if "requisition" in offer:
        return _requisition(cards)
    if "call" in offer:
        return {"type": "call", "call": random.choice(("higher", "lower"))}
    if "guess" in offer:
        pick = random.randint(1, cards.resolution_cards)
        return {"type": "guess", "pick": pick, "card": random.choice(DECK)}
    if "pick" in offer:
        return {"type": "pick", "pick": random.randint(1, cards.resolution_cards)}
    return None


def _speak(view: HearingView, random: Random) -> Action:
    if view.phase == "stance":
        return {"type": "stance", "stance": random.choice(STANCES)}
    if view.phase == "question":
        return {"type": "ask", "question": random.choice(view.questions)}
    return {"type": "speak", "how": "scripted"}


def _majority(cards: View) -> str:
    """The tribunal's commoner colour. The first pile, the MR's, breaks a tie."""
    colours = [shade for _, shade in sorted(cards.colours.items())]
    return max(colours, key=colours.count)


def _objector_in_hung_stage(cards: View, random: Random) -> Action | None:
    if CO not in cards.hands:
        return None
    exposed = colour(cards.piles[CO][-1]) != _majority(cards)
    if exposed and cards.counts[CO] > _CARDS_KEPT_BACK and random.random() < 0.6:
        return {"type": "lay"}
    return {"type": "lower_hand"}


def _tribunal_in_hung_stage(cards: View, style: str, random: Random) -> Action | None:
    if CO in cards.hands:
        return None
    his = colour(cards.piles[CO][-1])
    other = "red" if his == "black" else "black"
    wanted = {"stern": other, "gentle": his}.get(style) or _majority(cards)
    targets = [pile for pile, shade in cards.colours.items() if shade != wanted]
    lay = {"type": "lay", "on": random.choice(targets)}
    if cards.seat != MR:
        if cards.permitted == cards.seat:
            return lay
        wants_a_say = cards.seat in targets and cards.counts[cards.seat] and not cards.hands
        return {"type": "raise_hand"} if wants_a_say else None
    if cards.permitted:
        return None
    if cards.hands and random.random() < 0.75:
        return {"type": "permit", "member": cards.hands[0]}
    return lay if cards.counts[MR] else _requisition(cards)


def _requisition(cards: View) -> Action:
    return {"type": "requisition", "member": max(cards.tribunal[1:], key=cards.counts.__getitem__)}
