"""Events and refusals in plain words."""

from debrief.negotiation import wording
from games.rules import Event, Refusal
from games.war_game.words import seat_name
from games.words import N_, Translator

OPENINGS = {
    "opened": N_("Who won? Each side first answers in private."),
    "answered": N_("%(side)s has answered."),
    "first_answer": N_("%(side)s’s first answer:"),
    "own_answer": N_("An answer from %(side)s’s team:"),
    "withdrew": N_("%(side)s withdraws proposal %(number)s."),
    "accepted": N_("%(side)s accepts proposal %(number)s."),
    "agreed": N_("Signed by both sides:"),
    "noted": N_("%(side)s notes what was said."),
    "last_word": N_("%(side)s’s last word:"),
    "disagreed": N_("The two sides did not agree."),
    "closed": N_("The teacher closed the negotiation."),
    "hands": N_("Who won? A show of hands:"),
    "class_agreed": N_("The class’s statement:"),
    "class_divided": N_("The class did not agree on a statement."),
}

REFUSALS = {
    "over": N_("The negotiation is over."),
    "no_seat": N_("Only Green and Blue take part in the negotiation."),
    "not_understood": N_("That is not one of the choices in this negotiation."),
    "answers_first": N_("Both sides give their first answer before the bargaining starts."),
    "already_answered": N_("Your side has already given its first answer."),
    "verdict_incomplete": N_("Say for both Green and Blue whether they won, lost or neither."),
    "no_criteria": N_("Choose at least one thing that you judge by."),
    "no_such_turn": N_("You can only cite turns that were played."),
    "no_such_proposal": N_("There is no such proposal."),
    "replaced": N_("That proposal has just been replaced. Read the new one first."),
    "withdrawn": N_("That proposal has just been withdrawn."),
    "not_yours": N_("Only the side that made a proposal can withdraw it."),
    "your_own": N_("You signed this proposal when you made it. Now the other side decides."),
    "empty_note": N_("Tap what happened, or write a few words."),
    "propose_first": N_("Try at least one proposal before you give your last word."),
    "no_hands": N_("Count the hands first."),
    "not_a_count": N_("Give each number of hands as a whole number, up to 999."),
    "last_word_given": N_("Your side has already given its last word."),
}


def describe(event: Event, tr: Translator) -> str:
    data = event.data
    side = seat_name(data["seat"], tr) if "seat" in data else ""
    sentences = [_opening(event, tr) % {"side": side, "number": data.get("number")}]
    sentences += [f"{one} ({count})" for one, count in wording.counted(data.get("hands", {}), tr)]
    if "verdict" in data:
        sentences.append(wording.verdict_text(data["verdict"], tr))
    if data.get("criteria"):
        criteria = wording.criteria_text(data["criteria"], tr)
        sentences.append(tr.gettext("Judged by: %(criteria)s.") % {"criteria": criteria})
    if data.get("turns"):
        sentences.append(wording.turns_text(data["turns"], tr))
    sentences += [tr.gettext(wording.REMARKS[remark]) for remark in data.get("remarks", ())]
    if data.get("reason"):
        words = tr.gettext(wording.REASONS[data["reason"]])
        sentences.append(tr.gettext("The computer says: “%(words)s”") % {"words": words})
    return " ".join(sentences)


def explain(refusal: Refusal, tr: Translator) -> str:
    return tr.gettext(REFUSALS[refusal.code])


def _opening(event: Event, tr: Translator) -> str:
    match event.code, event.data:
        case "opened", {"by_class": True}:
            return tr.gettext("Who won? The class decides.")
        case "revealed", {"alike": True}:
            return tr.gettext("The first answers are revealed, and the verdicts match.")
        case "revealed", _:
            return tr.gettext("The first answers are revealed, and the verdicts differ.")
        case "proposed", {"counter": True}:
            return tr.gettext("%(side)s counters with proposal %(number)s:")
        case "proposed", _:
            return tr.gettext("%(side)s makes proposal %(number)s:")
    return tr.gettext(OPENINGS[event.code])
