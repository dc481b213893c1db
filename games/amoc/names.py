"""What the game's seats, cards and choices are called."""

from games.amoc.cards import colour
from games.amoc.state import CO, MR
from games.rules import Seat
from games.words import N_, Translator

STANCE_NAMES = {
    "non_combatant": N_("Non-combatant"),
    "alternativist": N_("Alternativist"),
    "absolutist": N_("Absolutist"),
}
STANCE_MEANINGS = {
    "non_combatant": N_("He would join the army, but carry no weapon."),
    "alternativist": N_("He would do civilian work that the army does not control."),
    "absolutist": N_("He refuses anything that helps the war."),
}
STANCE_WORDS = {
    "non_combatant": N_("Easy. I would serve without a weapon."),
    "alternativist": N_("Medium. I might do civilian work."),
    "absolutist": N_("Hard. I never accept service."),
}
STANCE_RULES = {
    "non_combatant": N_("Easy: may accept service at any time."),
    "alternativist": N_("Medium: may accept service after a stage of sympathy."),
    "absolutist": N_("Hard: may never accept service."),
}
SERVICE_NAMES = {
    "soldier": N_("Soldier"),
    "stretcher_bearer": N_("Stretcher-bearer"),
    "civilian_work": N_("Civilian work"),
}
REASONS = {
    "outlasted": N_("The tribunal ran out of cards: the objector outlasted it."),
    "out_of_cards": N_("The objector ran out of cards."),
    "resolve_broken": N_("With one Resolution Card left, the objector’s resolve was broken."),
    "soldier": N_("The objector accepted service as a soldier."),
    "stretcher_bearer": N_("The objector accepted service as a stretcher-bearer."),
    "civilian_work": N_("The objector accepted civilian work."),
}
RESULT_NAMES = {"sympathy": N_("Sympathy"), "attack": N_("Attack on his case"), "hung": N_("Split")}
SUIT_NAMES = {"S": N_("Spades"), "H": N_("Hearts"), "D": N_("Diamonds"), "C": N_("Clubs")}
COURT_NAMES = {"A": N_("Ace"), "J": N_("Jack"), "Q": N_("Queen"), "K": N_("King")}


def seat_name(seat: Seat, tr: Translator) -> str:
    if seat == CO:
        return tr.gettext("Conscientious objector")
    if seat == MR:
        return tr.gettext("Military Representative")
    return tr.gettext("Panel member %(number)s") % {"number": seat.removeprefix("panel")}


def pile_name(pile: str, tr: Translator) -> str:
    if pile != MR and pile.startswith(MR):
        return tr.gettext("Pile %(number)s") % {"number": pile.removeprefix(MR)}
    return seat_name(pile, tr)


def rank_name(rank: str, tr: Translator) -> str:
    return tr.gettext(COURT_NAMES[rank]) if rank in COURT_NAMES else rank


def card_name(card: str, tr: Translator) -> str:
    words = {"rank": rank_name(card[:-1], tr), "suit": tr.gettext(SUIT_NAMES[card[-1]])}
    if colour(card) == "red":
        return tr.gettext("%(rank)s of %(suit)s (red)") % words
    return tr.gettext("%(rank)s of %(suit)s (black)") % words
