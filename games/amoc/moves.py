"""Which actions a seat may take, and why not. The offer and the check share these answers."""

from collections.abc import Iterator, Sequence
from itertools import product

from games.amoc.cards import DECK
from games.amoc.state import CO, MR, SERVICES, View
from games.rules import Action, Refusal

PHASE_OF = {
    "turn": ("turn",),
    "raise_hand": ("hung",),
    "lower_hand": ("hung",),
    "permit": ("hung",),
    "lay": ("hung",),
    "requisition": ("hung", "requisition"),
    "call": ("test",),
    "accept": ("turn", "hung", "test", "requisition"),
    "guess": ("guess",),
    "pick": ("pick",),
}


def _objections(view: View, kind: str) -> Iterator[tuple[bool, str]]:
    """Each thing that could forbid this kind of action, with its refusal code."""
    seat = view.seat or ""
    yield seat not in view.counts, "no_seat"
    yield kind in ("permit", "requisition", "call") and seat != MR, "only_mr"
    yield kind in ("accept", "guess") and seat != CO, "only_co"
    yield view.phase not in PHASE_OF[kind], f"now_{view.phase}"
    yield kind == "turn" and seat in view.turned, "already_turned"
    yield kind in ("turn", "raise_hand", "lay") and not view.counts[seat], "no_cards"
    yield kind in ("permit", "lay") and seat != CO and CO in view.hands, "co_first"
    match kind:
        case "raise_hand":
            yield seat == MR, "mr_needs_no_hand"
            yield seat in view.hands, "hand_is_up"
        case "lower_hand":
            yield seat not in view.hands, "hand_is_down"
        case "lay":
            yield seat == CO and CO not in view.hands, "raise_first"
            yield seat not in (CO, MR, view.permitted), "no_permission"
        case "requisition":
            yield view.counts[MR] > 0, "mr_has_cards"
        case "accept":
            yield view.stance == "absolutist", "absolutist"
            yield view.stance == "alternativist" and not view.sympathies, "no_sympathy_yet"
        case "pick":
            yield seat not in (CO, MR), "only_co_and_mr"
            yield seat in view.picks, "already_picked"


def objection(view: View, kind: str) -> str | None:
    return next((code for applies, code in _objections(view, kind) if applies), None)


def fields(view: View, kind: str) -> dict[str, Sequence[str | int]]:
    """What an action of this kind must name, and the values that it may now have."""
    match kind:
        case "permit":
            return {"member": [seat for seat in view.hands if seat not in (CO, view.permitted)]}
        case "lay" if view.seat != CO:
            return {"on": list(view.colours)}
        case "requisition":
            return {"member": [seat for seat in view.tribunal[1:] if view.counts[seat]]}
        case "call":
            return {"call": ("higher", "lower")}
        case "accept":
            return {"service": SERVICES}
        case "guess":
            return {"pick": range(1, view.resolution_cards + 1), "card": DECK}
        case "pick":
            return {"pick": range(1, view.resolution_cards + 1)}
    return {}


def offer(view: View) -> dict[str, dict[str, Sequence[str | int]]]:
    """The kinds of action that are open to the view's seat, each with its `fields`."""
    timely = [kind for kind, phases in PHASE_OF.items() if view.phase in phases]
    allowed = {kind: fields(view, kind) for kind in timely if not objection(view, kind)}
    return {kind: wanted for kind, wanted in allowed.items() if all(wanted.values())}


def legal_actions(view: View) -> list[Action]:
    return [
        {"type": kind, **dict(zip(wanted, values, strict=True))}
        for kind, wanted in offer(view).items()
        for values in product(*wanted.values())
    ]


def kind_of(action: object) -> str:
    kind = action.get("type") if isinstance(action, dict) else None
    if not isinstance(kind, str):
        raise Refusal("unknown_action")
    return kind


def check_fields(action: Action, wanted: dict[str, Sequence[str | int]]) -> None:
    for name, values in wanted.items():
        # The exact type keeps true and 1.0 from passing as 1.
        if type(action.get(name)) not in (str, int) or action[name] not in values:
            raise Refusal("bad_field", action=action["type"], field=name)


def check(view: View, action: Action) -> None:
    kind = kind_of(action)
    if kind not in PHASE_OF:
        raise Refusal("unknown_action")
    if code := objection(view, kind):
        raise Refusal(code)
    if kind == "lay" and view.seat == CO and "on" in action:
        raise Refusal("own_pile_only")
    check_fields(action, fields(view, kind))
