"""War Game. No prompt treats attacking, or refusing to, as the right answer."""

from itertools import pairwise

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from debrief.declarations.parts import Played
from debrief.declarations.prompt import FEELING, QUESTION, THANKS, Prompt, PromptSet
from debrief.games.war_game.picture import turns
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
            text = played.say(
                _(
                    "In turn %(turn)s you attacked just after %(other)s had rebuilt. "
                    "What were you expecting?"
                ),
                _("%(other)s built. Then, in turn %(turn)s, you attacked. What did you hope for?"),
            )
        else:
            text = played.say(
                _(
                    "In turn %(turn)s you attacked just after %(other)s had passed. "
                    "What were you expecting?"
                ),
                _("%(other)s passed. Then, in turn %(turn)s, you attacked. What did you hope for?"),
            )
    elif turn := replies.get((ATTACK, REBUILD)):
        text = played.say(
            _(
                "In turn %(turn)s you did not strike back, although %(other)s had just attacked. "
                "What were you expecting?"
            ),
            _("%(other)s attacked. In turn %(turn)s you did not hit back. What did you hope for?"),
        )
    elif mine and view.attacks and view.attacks[0].seat == seat:
        turn = view.attacks[0]
        text = played.say(
            _("In turn %(turn)s you made the first attack of the game. What were you expecting?"),
            _("In turn %(turn)s you were the first to attack. What did you hope for?"),
        )
    elif turn := replies.get((ATTACK, ATTACK)):
        text = played.say(
            _(
                "In turn %(turn)s you answered an attack by %(other)s with one of your own. "
                "What were you expecting?"
            ),
            _("%(other)s attacked. In turn %(turn)s you hit back. What did you hope for?"),
        )
    elif mine and not view.attacks:
        return played.say(
            _("Nobody at your table attacked. How did that come about?"),
            _("No one in your game attacked. Why not?"),
        )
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
    if not (view.history or view.finished):
        return None
    if not view.lake.total:
        return _("Your Red Lake stayed empty. How did it feel to leave it that way?")
    usual = ngettext(
        "%(count)s figure ended in your Red Lake. When did you notice it, and how did that feel?",
        "%(count)s figures ended in your Red Lake. When did you notice them, "
        "and how did that feel?",
        view.lake.total,
    )
    plain = _("Men lost in your Red Lake: %(count)s. How did that feel?")
    return played.say(usual, plain) % {"count": view.lake.total}


def verdict(played: Played) -> str | None:
    talks: Negotiation | None = played.later.get("negotiation")
    if talks is None:
        return None
    if talks.ending == "disagreed":
        return played.say(
            _("Your table could not agree on who won. What did each side mean by winning?"),
            _("You did not agree on who won. What did each side mean by a win?"),
        )
    if talks.statement is None:
        return None
    signed = wording.headline(talks.statement.verdict, translation)
    first = talks.answers.get(played.seats[0]) if played.seats else None
    if first and (said := wording.headline(first.verdict, translation)) != signed:
        text = played.say(
            _("At first you said: “%(first)s” Then you signed: “%(signed)s” What moved you?"),
            _("First you said: “%(first)s” Then you signed: “%(signed)s” What changed your mind?"),
        )
        return text % {"first": said, "signed": signed}
    text = played.say(
        _("Your table signed: “%(signed)s” What did winning mean to you by the end?"),
        _("You signed: “%(signed)s” What does it mean to win?"),
    )
    return text % {"signed": signed}


def worst_turn(played: Played) -> str | None:
    view: View = played.view
    worst = max(view.attacks, key=lambda turn: turn.lost.total, default=None)
    if worst is None or worst.lost.total < 2:
        return None
    return played.say(
        _(
            "In turn %(turn)s, %(count)s figures went into the lake at once. Suppose that %(side)s "
            "had not attacked then. How might the game have gone on?"
        ),
        _("In turn %(turn)s, %(count)s men were lost. What if %(side)s had not attacked?"),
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
            plain=N_("How did it feel to see the Red Lake?"),
        ),
        Prompt(
            "turning_point",
            "happened",
            N_("Choose one turn that mattered. What was the player expecting?"),
            turning_point,
            short=True,
            plain=N_("Pick one big turn. What did that side hope for?"),
        ),
        Prompt(
            "turn",
            "happened",
            N_("Which turn changed your game most?"),
            kind="picture",
            picture=turns,
            lines=0,
        ),
        Prompt(
            "talk",
            "happened",
            N_("What did the two sides say to each other, and did it change anything?"),
            spare=True,
            plain=N_("What did the two sides say? Did it help?"),
        ),
        Prompt(
            "verdict",
            "learned",
            N_("The rules never said who wins. What did winning mean to you by the end?"),
            verdict,
            plain=N_("The rules did not say who wins. What does it mean to win?"),
        ),
        Prompt(
            "goal",
            "learned",
            N_("What did you think the goal was at the start? Where did that idea come from?"),
            spare=True,
            plain=N_("What did you think the goal was at first? Why?"),
        ),
        Prompt(
            "who_decides",
            "world",
            N_("Who decides who has won a real war? Who is not asked?"),
            plain=N_("Who gets to say who won a real war? Who is not asked?"),
            deeper=True,
        ),
        Prompt(
            "left_out",
            "world",
            N_("What does this game leave out that matters in a real war?"),
            spare=True,
            plain=N_("What is in a real war, but not in this game?"),
        ),
        Prompt(
            "other_choice",
            "what_if",
            N_("Suppose that you had agreed what winning means before you began. What changes?"),
            worst_turn,
            plain=N_("What if you had first talked about what it means to win?"),
            talk=True,
            positions=(
                ("less", N_("Less fighting")),
                ("same", N_("The same end")),
                ("more", N_("More fighting")),
            ),
        ),
        Prompt(
            "people",
            "what_if",
            N_("Suppose that the people of the territories had a voice. What would they say?"),
            spare=True,
            plain=N_("What if the people who live there could speak? What would they say?"),
        ),
        Prompt(
            "take_away",
            "next",
            N_("What from this game could help you in your next disagreement?"),
            short=True,
            plain=N_("What from this game could help the next time you argue?"),
        ),
        QUESTION,
        THANKS,
    ),
    plain_step_out=N_(
        "You are not Green or Blue now. You all just played a part. What was done in "
        "the game stays in the game."
    ),
)
