"""Colours, refusals and events, put into words."""

from games.conspirators.board import SANCTUARIES, Route, jumps_in
from games.rules import Event, Refusal, Seat
from games.words import N_, Translator

SEAT_NAMES = {"black": N_("Black"), "white": N_("White"), "green": N_("Green"), "gold": N_("Gold")}

REFUSALS = {
    "unknown_option": N_("Conspirators has no option “%(name)s”."),
    "bad_players": N_("Conspirators is for 2 or 4 players."),
    "bad_play_on": N_("“play_on” must be true or false."),
    "game_over": N_("The race is over."),
    "not_your_turn": N_("%(seat)s is to move."),
    "unknown_action": N_("A turn is either a drop or a move."),
    "no_such_point": N_("A point is a letter from A to Q and a number from 1 to 17, such as I9."),
    "all_dropped": N_("All 40 counters are down. Move one of yours."),
    "still_dropping": N_("No counter moves until all 40 are down."),
    "outside_drop_zone": N_("%(point)s is outside the drop zone, which runs from E7 to M11."),
    "taken": N_("There is already a counter on %(point)s."),
    "bad_path": N_("A move names the point where the counter starts, and every landing."),
    "not_your_counter": N_("You have no counter on %(point)s."),
    "returns": N_("A counter may not return to %(point)s, where it has stood in this move."),
    "step_in_chain": N_("A move is one step or a chain of jumps. The two never mix."),
    "too_far": N_("From %(start)s to %(to)s is neither a step nor a jump."),
    "nothing_to_jump": N_("There is no counter on %(point)s to jump over."),
}

EVENTS = {
    "dropped": N_("%(seat)s drops a counter on %(to)s."),
    "scattered": N_("The counters are dropped at random."),
    "skipped": N_("%(seat)s cannot move and is skipped."),
    "home": N_("%(seat)s has sheltered every counter and takes place %(rank)s."),
    "ranked": N_("%(seat)s takes place %(rank)s, with %(count)s of %(each)s sheltered."),
}


def seat_name(seat: Seat, tr: Translator) -> str:
    return tr.gettext(SEAT_NAMES[seat])


def explain(refusal: Refusal, tr: Translator) -> str:
    return tr.gettext(REFUSALS[refusal.code]) % _named(refusal.data, tr)


def describe(event: Event, tr: Translator) -> str:
    data = event.data
    if event.code == "moved":
        return describe_move(data["seat"], tuple(data["path"]), tr)
    if event.code == "left_outside":
        return tr.ngettext(
            "%(seat)s is left with %(count)s counter outside.",
            "%(seat)s is left with %(count)s counters outside.",
            data["count"],
        ) % _named(data, tr)
    return tr.gettext(EVENTS[event.code]) % _named(data, tr)


def describe_move(seat: Seat, route: Route, tr: Translator) -> str:
    jumps, shelters = jumps_in(route), route[-1] in SANCTUARIES
    if jumps and shelters:
        text = tr.ngettext(
            "%(seat)s makes %(jumps)s jump from %(start)s into the sanctuary on %(to)s.",
            "%(seat)s makes %(jumps)s jumps from %(start)s into the sanctuary on %(to)s.",
            jumps,
        )
    elif jumps:
        text = tr.ngettext(
            "%(seat)s makes %(jumps)s jump from %(start)s to %(to)s.",
            "%(seat)s makes %(jumps)s jumps from %(start)s to %(to)s.",
            jumps,
        )
    elif shelters:
        text = tr.gettext("%(seat)s steps from %(start)s into the sanctuary on %(to)s.")
    else:
        text = tr.gettext("%(seat)s steps from %(start)s to %(to)s.")
    return text % {"seat": seat_name(seat, tr), "jumps": jumps, "start": route[0], "to": route[-1]}


def _named(data: dict[str, object], tr: Translator) -> dict[str, object]:
    return {**data, "seat": seat_name(str(data["seat"]), tr)} if "seat" in data else data
