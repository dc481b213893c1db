"""Peace Conference."""

from django.utils.translation import gettext as _

from debrief.declarations.parts import Played
from debrief.declarations.prompt import FEELING, QUESTION, THANKS, Prompt, PromptSet
from games.peace_conference.pieces import HANDS, ROUNDS_A_DEAL
from games.peace_conference.state import Sheet
from games.words import N_


def clash(played: Played) -> str | None:
    sheet: Sheet = played.view.sheet
    if sheet.worst is None:
        return None
    cards = dict(zip(HANDS, sheet.worst.cards, strict=True))
    clashing = [card for card in sheet.worst.cards if sheet.worst.cards.count(card) > 1]
    mine = next((cards[seat] for seat in played.seats if cards[seat] in clashing), None)
    if mine:
        text = _(
            "In round %(round)s you played a %(card)s, and so did another hand. No round brought "
            "more conflict. What did you think the others would play?"
        )
    else:
        text = _(
            "In round %(round)s the cards were %(cards)s. No round brought more conflict. "
            "What do you think each hand was hoping for?"
        )
    shown = ", ".join(map(str, sheet.worst.cards))
    return text % {"round": sheet.worst.round, "card": mine, "cards": shown}


def accord(played: Played) -> str | None:
    sheet: Sheet = played.view.sheet
    if sheet.first_unanimous is None:
        return None
    return _(
        "In round %(round)s all four hands first made a sequence. Was that luck or a plan? "
        "How can you tell?"
    ) % {"round": sheet.first_unanimous.round}


def trend(played: Played) -> str | None:
    sheet: Sheet = played.view.sheet
    whole = [deal for deal in sheet.deals if deal.rounds == ROUNDS_A_DEAL]
    if len(whole) < 2:
        return None
    first, last = whole[0].conflict, whole[-1].conflict
    if last < first:
        text = _(
            "Conflict fell from %(first)s in your first deal to %(last)s in deal %(deal)s. "
            "What had your table learned?"
        )
    elif last:
        text = _(
            "Conflict was %(first)s in your first deal and %(last)s in deal %(deal)s. "
            "What made it hard to work together?"
        )
    else:
        return None
    return text % {"first": first, "last": last, "deal": len(whole)}


def result(played: Played) -> str | None:
    sheet: Sheet = played.view.sheet
    if sheet.result == "won":
        text = _(
            "You reached peace in round %(round)s. Suppose that one of you had secretly wanted "
            "it to fail. Would your way of playing still have worked?"
        )
    elif sheet.result == "lost":
        text = _(
            "Your conference failed in round %(round)s. Suppose that you could start again with "
            "one agreement. What would it be?"
        )
    else:
        return None
    return text % {"round": sheet.rounds}


SET = PromptSet(
    N_(
        "The conference is over, and you are no longer a delegate. You may talk freely again. "
        "Nobody could see the other hands, so no clash was one person’s fault."
    ),
    (
        FEELING,
        Prompt(
            "silence",
            "feel",
            N_("How did it feel to depend on people whom you could not talk to?"),
            spare=True,
        ),
        Prompt(
            "clash",
            "happened",
            N_("Think of a round in which cards clashed. What was each hand hoping for?"),
            clash,
            short=True,
        ),
        Prompt(
            "accord",
            "happened",
            N_("Think of a round that went well. Was that luck or a plan? How can you tell?"),
            accord,
        ),
        Prompt(
            "trend",
            "learned",
            N_("Everyone wanted peace. What helped you to work together, and what made it hard?"),
            trend,
        ),
        Prompt(
            "convention",
            "learned",
            N_("What did your table agree between deals? Could everyone keep to it?"),
            spare=True,
        ),
        Prompt(
            "real_talks",
            "world",
            N_("Why can real peace talks fail even when every side wants peace?"),
        ),
        Prompt(
            "left_out",
            "world",
            N_("In this game you all win or lose together. When is that true between countries?"),
            spare=True,
        ),
        Prompt(
            "again",
            "what_if",
            N_("Suppose that you could start again with one agreement. What would it be?"),
            result,
        ),
        Prompt(
            "take_away",
            "next",
            N_("Where in your own life would one simple agreement prevent a clash?"),
            short=True,
        ),
        QUESTION,
        THANKS,
    ),
)
