"""Peace Conference."""

from django.utils.translation import gettext as _

from debrief.declarations.parts import Played
from debrief.declarations.prompt import FEELING, QUESTION, THANKS, Prompt, PromptSet
from debrief.games.peace_conference.picture import deals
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
        text = played.say(
            _(
                "In round %(round)s you played a %(card)s, and so did another "
                "hand. No round brought "
                "more conflict. What did you think the others would play?"
            ),
            _(
                "In round %(round)s you played a %(card)s. So did one more hand. What did you "
                "think they would play?"
            ),
        )
    else:
        text = played.say(
            _(
                "In round %(round)s the cards were %(cards)s. No round brought more conflict. "
                "What do you think each hand was hoping for?"
            ),
            _(
                "Round %(round)s was your worst. The cards were %(cards)s. What did each hand "
                "hope for?"
            ),
        )
    shown = ", ".join(map(str, sheet.worst.cards))
    return text % {"round": sheet.worst.round, "card": mine, "cards": shown}


def accord(played: Played) -> str | None:
    sheet: Sheet = played.view.sheet
    if sheet.first_unanimous is None:
        return None
    return played.say(
        _(
            "In round %(round)s all four hands first made a sequence. Was that luck or a plan? "
            "How can you tell?"
        ),
        _("In round %(round)s all four cards made a run. Was it luck or a plan?"),
    ) % {"round": sheet.first_unanimous.round}


def trend(played: Played) -> str | None:
    sheet: Sheet = played.view.sheet
    whole = [deal for deal in sheet.deals if deal.rounds == ROUNDS_A_DEAL]
    if len(whole) < 2:
        return None
    first, last = whole[0].conflict, whole[-1].conflict
    if last < first:
        text = played.say(
            _(
                "Conflict fell from %(first)s in your first deal to %(last)s in deal %(deal)s. "
                "What had your table learned?"
            ),
            _("Conflict went down from %(first)s to %(last)s by deal %(deal)s. What helped?"),
        )
    elif last:
        text = played.say(
            _(
                "Conflict was %(first)s in your first deal and %(last)s in deal %(deal)s. "
                "What made it hard to work together?"
            ),
            _(
                "Conflict was %(first)s at first. In deal %(deal)s it was %(last)s. What made "
                "it hard?"
            ),
        )
    else:
        return None
    return text % {"first": first, "last": last, "deal": len(whole)}


def result(played: Played) -> str | None:
    sheet: Sheet = played.view.sheet
    if not sheet.rounds:
        return None
    if sheet.result == "won":
        text = played.say(
            _(
                "You reached peace in round %(round)s. Suppose that one of you had secretly wanted "
                "it to fail. Would your way of playing still have worked?"
            ),
            _("You made peace in round %(round)s. What if one of you had tried to spoil it?"),
        )
    elif sheet.result == "lost":
        text = played.say(
            _(
                "Your conference failed in round %(round)s. Suppose that you "
                "could start again with "
                "one agreement. What would it be?"
            ),
            _("Your talks failed in round %(round)s. What one plan would you try next time?"),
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
            plain=N_("How did it feel to need the others, but not talk?"),
        ),
        Prompt(
            "clash",
            "happened",
            N_("Think of a round in which cards clashed. What was each hand hoping for?"),
            clash,
            short=True,
            plain=N_("Think of a time when cards clashed. What did each of you hope for?"),
        ),
        Prompt(
            "deal",
            "happened",
            N_("In which deal did your table change most?"),
            kind="picture",
            picture=deals,
            lines=0,
        ),
        Prompt(
            "accord",
            "happened",
            N_("Think of a round that went well. Was that luck or a plan? How can you tell?"),
            accord,
            plain=N_("Think of a round that went well. Was it luck or a plan?"),
            deeper=True,
        ),
        Prompt(
            "trend",
            "learned",
            N_("Everyone wanted peace. What helped you to work together, and what made it hard?"),
            trend,
            plain=N_("You all wanted peace. What helped? What made it hard?"),
            talk=True,
            positions=(
                ("plan", N_("It came down to a plan")),
                ("trust", N_("It came down to trust")),
                ("luck", N_("It came down to luck")),
            ),
        ),
        Prompt(
            "convention",
            "learned",
            N_("What did your table agree between deals? Could everyone keep to it?"),
            spare=True,
            plain=N_("What plan did you make? Could you all stick to it?"),
        ),
        Prompt(
            "real_talks",
            "world",
            N_("Why can real peace talks fail even when every side wants peace?"),
            plain=N_("Why can peace talks fail when all sides want peace?"),
            deeper=True,
        ),
        Prompt(
            "left_out",
            "world",
            N_("In this game you all win or lose together. When is that true between countries?"),
            spare=True,
            plain=N_("Here you all win or you all lose. When is that true in real life?"),
        ),
        Prompt(
            "again",
            "what_if",
            N_("Suppose that you could start again with one agreement. What would it be?"),
            result,
            plain=N_("What if you could start again with one plan? What would it be?"),
        ),
        Prompt(
            "take_away",
            "next",
            N_("Where in your own life would one simple agreement prevent a clash?"),
            short=True,
            plain=N_("Where in your life could one small deal stop a fight?"),
        ),
        QUESTION,
        THANKS,
    ),
    plain_step_out=N_(
        "The game is done. You may talk again. No one could see the other cards. So no "
        "one is to blame."
    ),
)
