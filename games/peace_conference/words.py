"""Refusals and events, put into words."""

from games.peace_conference.pieces import HANDS
from games.rules import Event, Refusal
from games.words import N_, Translator

REFUSALS = {
    "unknown_option": N_("Peace Conference has no option “%(name)s”."),
    "bad_length": N_("The length must be “full” or “short”."),
    "bad_boxes": N_("“boxes” must give exactly these sizes: track, pair, triple and all."),
    "bad_size": N_("The size “%(name)s” must be a whole number, 1 or more."),
    "game_over": N_("The conference is over."),
    "no_such_hand": N_("Only the hands A, B, C and D can play."),
    "unknown_action": N_("The only move now is to play a card."),
    "no_such_card": N_("A card is a whole number from 1 to 6."),
    "already_down": N_("Hand %(hand)s has put a card down, and a card once down stays down."),
    "not_in_hand": N_("Hand %(hand)s holds no %(card)s."),
    "talking": N_("The new hands are shown when everyone is ready."),
    "already_ready": N_("Hand %(hand)s is ready already."),
}

EVENTS = {
    "filled": N_("The accord %(grid)s is complete."),
    "won": N_("Peace is agreed in round %(round)s. Everyone wins."),
    "lost": N_("The path reaches destruction in round %(round)s. Everyone loses."),
    "talk": N_("Deal %(deal)s is over. The table may talk."),
    "dealt": N_("Deal %(deal)s begins. No more talking."),
}


def explain(refusal: Refusal, tr: Translator) -> str:
    return tr.gettext(REFUSALS[refusal.code]) % refusal.data


def describe(event: Event, tr: Translator) -> str:
    if event.code != "revealed":
        return tr.gettext(EVENTS[event.code]) % event.data
    data = event.data
    if data["conflict"] and data["marked"]:
        text = tr.gettext("Round %(round)s: %(cards)s. Conflict %(conflict)s; accord %(grids)s.")
    elif data["conflict"]:
        text = tr.gettext("Round %(round)s: %(cards)s. Conflict %(conflict)s.")
    elif data["marked"]:
        text = tr.gettext("Round %(round)s: %(cards)s. Accord %(grids)s.")
    else:
        text = tr.gettext("Round %(round)s: %(cards)s. Nothing is marked.")
    cards = ", ".join(f"{hand}{card}" for hand, card in zip(HANDS, data["cards"], strict=True))
    return text % {**data, "cards": cards, "grids": ", ".join(data["marked"])}
