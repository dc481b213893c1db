"""Why something was refused, in the game's terms."""

from games.rules import Refusal
from games.words import N_, Translator

_REFUSALS = {
    "unknown_option": N_("A Matter of Conscience has no option “%(option)s”."),
    "bad_players": N_("The option “players” must be a whole number from 2 to 8."),
    "bad_stance": N_("The option “stance” must be non_combatant, alternativist or absolutist."),
    "unknown_action": N_("That is not a move in A Matter of Conscience."),
    "bad_field": N_("The move “%(action)s” needs a valid “%(field)s”."),
    "own_pile_only": N_("The objector lays only on his own pile."),
    "no_seat": N_("Only someone with a seat at this hearing can do that."),
    "only_mr": N_("Only the Military Representative can do that."),
    "only_co": N_("Only the objector can do that."),
    "only_co_and_mr": N_("Only the objector and the Military Representative pick a card."),
    "now_note": N_("The hearing begins when everyone has read the note and chosen a part."),
    "now_stance": N_("First the objector must take his stance."),
    "now_opening": N_("First the objector makes his opening statement."),
    "now_question": N_("First the tribunal puts its question."),
    "now_answer": N_("First the objector answers the question."),
    "now_turn": N_("Now everyone who is still in turns one card."),
    "now_hung": N_("The tribunal is split. Cards are laid one at a time until it agrees."),
    "now_test": N_(
        "This is a test of resolve. The Military Representative must call higher or lower."
    ),
    "now_requisition": N_(
        "The Military Representative has no cards and must first take a member’s pile."
    ),
    "now_guess": N_("The hearing is over. The objector must pick a Resolution Card and guess it."),
    "now_pick": N_(
        "The hearing is over. The objector and the Military Representative each pick a Resolution "
        "Card."
    ),
    "now_over": N_("The game is over."),
    "already_turned": N_("You have already turned your card in this stage."),
    "already_picked": N_("You have already picked your card."),
    "no_cards": N_("You have no cards left."),
    "co_first": N_("The objector’s hand is up, so he goes first."),
    "mr_needs_no_hand": N_("The Military Representative needs no permission and raises no hand."),
    "hand_is_up": N_("Your hand is already up."),
    "hand_is_down": N_("Your hand is not up."),
    "raise_first": N_("Raise your hand before you turn another card."),
    "no_permission": N_("Raise your hand and wait for the Military Representative’s permission."),
    "mr_has_cards": N_("The Military Representative may take a pile only when he has no cards."),
    "absolutist": N_("An absolutist never accepts service."),
    "no_sympathy_yet": N_("An alternativist may accept service only after a stage of sympathy."),
    "not_speaker": N_("It is someone else’s turn to speak."),
    "no_text": N_("Write something first, or choose to speak aloud."),
    "part_closed": N_("That part is not open to you now."),
}
_FIELDS = {
    ("permit", "member"): N_(
        "Permission goes to a panel member whose hand is up and who does not have it yet."
    ),
    ("requisition", "member"): N_("Take the pile of a panel member who still has cards."),
    ("lay", "on"): N_("Choose one of the tribunal’s piles in this stage."),
    ("call", "call"): N_("Call higher or lower."),
    ("accept", "service"): N_("The service must be soldier, stretcher-bearer or civilian work."),
    ("guess", "card"): N_("Guess both a value and a suit."),
    ("guess", "pick"): N_("Pick one of the Resolution Cards that are left."),
    ("pick", "pick"): N_("Pick one of the Resolution Cards that are left."),
    ("ask", "question"): N_("Choose a question that has not been asked yet."),
}


def explain(refusal: Refusal, tr: Translator) -> str:
    message = _REFUSALS[refusal.code]
    if refusal.code == "bad_field":
        message = _FIELDS.get((refusal.data["action"], refusal.data["field"]), message)
    return tr.gettext(message) % refusal.data
