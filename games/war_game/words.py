"""The game's events in plain words. None of them praises or blames."""

from games.rules import Event, Seat
from games.war_game.scenario import BLUE, FOREIGN, GREEN, Scenario, Tally
from games.war_game.state import ATTACK, Turn, View
from games.words import Translator


def seat_name(seat: Seat, tr: Translator) -> str:
    return (
        tr.pgettext("War Game seat", "Green")
        if seat == GREEN
        else tr.pgettext("War Game seat", "Blue")
    )


def describe(event: Event, state: View | View, tr: Translator) -> str:
    if event.code == "turn":
        turn = state.history[event.data["number"] - 1]
        what = describe_turn(turn, state.scenario, tr)
        return tr.gettext("Turn %(number)s: %(what)s") % {"number": turn.number, "what": what}
    if event.code == "ended":
        return tr.gettext("Both hands are empty. The game is over.")
    if event.code == "opened":
        text = tr.gettext("%(seat)s draws a hand: %(domestic)s domestic, %(foreign)s foreign.")
    elif event.code == "skipped":
        text = tr.gettext("%(seat)s has no cards and is skipped.")
    elif event.data["deck"] == FOREIGN:
        text = tr.gettext("%(seat)s draws a foreign card.")
    else:
        text = tr.gettext("%(seat)s draws a domestic card.")
    return text % (event.data | {"seat": seat_name(event.data["seat"], tr)})


def describe_turn(turn: Turn, scenario: Scenario, tr: Translator) -> str:
    def names(ids: tuple[str, ...]) -> str:
        return ", ".join(scenario.territory(one).label(tr) for one in ids)

    if turn.kind != ATTACK and turn.targets:
        text = tr.gettext("%(seat)s discards %(card)s and rebuilds in %(targets)s.")
    elif turn.kind != ATTACK:
        text = tr.gettext("%(seat)s discards %(card)s and passes.")
    elif turn.source:
        text = tr.gettext("%(seat)s attacks %(targets)s from %(source)s with %(card)s.")
    else:
        text = tr.gettext("%(seat)s attacks %(targets)s with %(card)s.")
    sentences = [
        text
        % {
            "seat": seat_name(turn.seat, tr),
            "card": scenario.card(turn.card).label(tr),
            "targets": names(turn.targets),
            "source": names((turn.source,)) if turn.source else "",
        }
    ]
    if turn.kind == ATTACK:
        sentences.append(_losses(turn.lost, tr))
    if turn.flags_changed:
        text = tr.gettext("The flag changes in %(territories)s.")
        sentences.append(text % {"territories": names(turn.flags_changed)})
    return " ".join(sentences)


def _losses(lost: Tally, tr: Translator) -> str:
    if lost.green and lost.blue:
        text = tr.gettext(
            "Into the Red Lake go %(green)s of Green’s figures and %(blue)s of Blue’s."
        )
        return text % {GREEN: lost.green, BLUE: lost.blue}
    if lost.green:
        text = tr.ngettext(
            "%(count)s green figure goes into the Red Lake.",
            "%(count)s green figures go into the Red Lake.",
            lost.green,
        )
    elif lost.blue:
        text = tr.ngettext(
            "%(count)s blue figure goes into the Red Lake.",
            "%(count)s blue figures go into the Red Lake.",
            lost.blue,
        )
    else:
        return tr.gettext("No figure is removed.")
    return text % {"count": lost.total}
