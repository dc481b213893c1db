"""War Game. No prompt treats attacking, or refusing to, as the right answer."""

from itertools import pairwise

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from debrief.declarations.parts import Played
from debrief.declarations.prompt import FEELING, QUESTION, THANKS, Prompt, PromptSet
from debrief.negotiation import wording
from debrief.negotiation.state import View as Negotiation
from games.war_game.scenario import opponent
from games.war_game.state import ATTACK, REBUILD, Turn, View
from games.war_game.words import seat_name
from games.words import N_


def turning_point(played: Played) -> str | None:
    view: View = played.view
    if not played.seats:
        return _first_blow(view)
    seat = played.seats[0]
    mine = [turn for turn in view.history if turn.seat == seat]
    replies = {
        (before.kind, turn.kind): turn
        for before, turn in reversed(list(pairwise(view.history)))
        if turn.seat == seat != before.seat
    }
    turn: Turn | None
    if turn := replies.get((REBUILD, ATTACK)):
        if view.history[turn.number - 2].targets:
            text = _(
                "In turn %(turn)s you attacked just after %(other)s had rebuilt. "
                "What were you expecting?"
            )
        else:
            text = _(
                "In turn %(turn)s you attacked just after %(other)s had passed. "
                "What were you expecting?"
            )
    elif turn := replies.get((ATTACK, REBUILD)):
        text = _(
            "In turn %(turn)s you did not strike back, although %(other)s had just attacked. "
            "What were you expecting?"
        )
    elif mine and view.attacks and view.attacks[0].seat == seat:
        turn = view.attacks[0]
        text = _("In turn %(turn)s you made the first attack of the game. What were you expecting?")
    elif turn := replies.get((ATTACK, ATTACK)):
        text = _(
            "In turn %(turn)s you answered an attack by %(other)s with one of your own. "
            "What were you expecting?"
        )
    elif mine and not view.attacks:
        return _("Nobody at your table attacked. How did that come about?")
    else:
        return None
    return text % {"turn": turn.number, "other": seat_name(opponent(seat), translation)}


def _first_blow(view: View) -> str | None:
    if not view.attacks:
        return None
    first = view.attacks[0]
    text = _("%(side)s made the first attack, in turn %(turn)s. What did that change?")
    return text % {"side": seat_name(first.seat, translation), "turn": first.number}


def lake(played: Played) -> str | None:
    view: View = played.view
    if not view.history:
        return None
    if not view.lake.total:
        return _("Your Red Lake stayed empty. How did it feel to leave it that way?")
    return ngettext(
        "%(count)s figure ended in your Red Lake. When did you notice it, and how did that feel?",
        "%(count)s figures ended in your Red Lake. When did you notice them, "
        "and how did that feel?",
        view.lake.total,
    ) % {"count": view.lake.total}


def verdict(played: Played) -> str | None:
    talks: Negotiation | None = played.later.get("negotiation")
    if talks is None:
        return None
    if talks.ending == "disagreed":
        return _("Your table could not agree on who won. What did each side mean by winning?")
    if talks.statement is None:
        return None
    signed = wording.headline(talks.statement.verdict, translation)
    first = talks.answers.get(played.seats[0]) if played.seats else None
    if first and (said := wording.headline(first.verdict, translation)) != signed:
        text = _("At first you said: “%(first)s” Then you signed: “%(signed)s” What moved you?")
        return text % {"first": said, "signed": signed}
    text = _("Your table signed: “%(signed)s” What did winning mean to you by the end?")
    return text % {"signed": signed}


def worst_turn(played: Played) -> str | None:
    view: View = played.view
    worst = max(view.attacks, key=lambda turn: turn.lost.total, default=None)
    if worst is None or worst.lost.total < 2:
        return None
    return _(
        "In turn %(turn)s, %(count)s figures went into the lake at once. Suppose that %(side)s "
        "had not attacked then. How might the game have gone on?"
    ) % {
        "turn": worst.number,
        "count": worst.lost.total,
        "side": seat_name(worst.seat, translation),
    }


SET = PromptSet(
    N_(
        "You are no longer Green or Blue. The other side were playing a part, and so were you. "
        "What was done on the board stays on the board."
    ),
    (
        FEELING,
        Prompt(
            "lake",
            "feel",
            N_("How did it feel to have the Red Lake in front of you all the time?"),
            lake,
            spare=True,
        ),
        Prompt(
            "turning_point",
            "happened",
            N_("Choose one turn that mattered. What was the player expecting?"),
            turning_point,
            short=True,
        ),
        Prompt(
            "talk",
            "happened",
            N_("What did the two sides say to each other, and did it change anything?"),
            spare=True,
        ),
        Prompt(
            "verdict",
            "learned",
            N_("The rules never said who wins. What did winning mean to you by the end?"),
            verdict,
        ),
        Prompt(
            "goal",
            "learned",
            N_("What did you think the goal was at the start? Where did that idea come from?"),
            spare=True,
        ),
        Prompt(
            "who_decides",
            "world",
            N_("Who decides who has won a real war? Who is not asked?"),
        ),
        Prompt(
            "left_out",
            "world",
            N_("What does this game leave out that matters in a real war?"),
            spare=True,
        ),
        Prompt(
            "other_choice",
            "what_if",
            N_("Suppose that you had agreed what winning means before you began. What changes?"),
            worst_turn,
        ),
        Prompt(
            "people",
            "what_if",
            N_("Suppose that the people of the territories had a voice. What would they say?"),
            spare=True,
        ),
        Prompt(
            "take_away",
            "next",
            N_("What from this game could help you in your next disagreement?"),
            short=True,
        ),
        QUESTION,
        THANKS,
    ),
)
