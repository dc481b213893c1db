"""Conspirators: forty counters and thirty-nine sanctuaries."""

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from debrief.declarations.parts import Played
from debrief.declarations.prompt import FEELING, QUESTION, THANKS, Prompt, PromptSet
from debrief.games.conspirators.picture import moves
from games.conspirators.state import State
from games.conspirators.words import seat_name
from games.words import N_


def shelter(played: Played) -> str | None:
    board: State = played.view.board
    if not played.seats or not (board.moves or board.reported):
        return None
    outside = board.each - board.sheltered(played.seats[0])
    if not outside:
        return _("All your counters found shelter. When did you last think about the others?")
    usual = ngettext(
        "%(count)s of your counters was still outside at the end. How did the last moves feel?",
        "%(count)s of your counters were still outside at the end. How did the last moves feel?",
        outside,
    )
    plain = _("You had %(count)s left out at the end. How did the last moves feel?")
    return played.say(usual, plain) % {"count": outside}


def long_chain(played: Played) -> str | None:
    board: State = played.view.board
    chain = board.longest_chain
    if chain is None or chain.jumps < 2:
        return None
    if chain.seat in played.seats:
        text = played.say(
            _(
                "In move %(move)s you made %(jumps)s jumps in a row, the "
                "longest chain of the game. "
                "Whose counters carried you, and did they mean to?"
            ),
            _(
                "In move %(move)s you made %(jumps)s jumps in a row. Whose pieces helped you? "
                "Did they mean to?"
            ),
        )
    else:
        text = played.say(
            _(
                "In move %(move)s, %(seat)s made %(jumps)s jumps in a row, the "
                "longest chain of the "
                "game. Whose counters made that possible, and did they mean to?"
            ),
            _(
                "In move %(move)s, %(seat)s made %(jumps)s jumps in a row. Whose pieces helped? "
                "Did they mean to?"
            ),
        )
    seat = seat_name(chain.seat, translation)
    return text % {"move": chain.number, "jumps": chain.jumps, "seat": seat}


def first_shelter(played: Played) -> str | None:
    board: State = played.view.board
    first = board.first_shelter
    if first is None:
        return None
    return played.say(
        _(
            "In move %(move)s, %(seat)s took the first sanctuary. "
            "How did your table’s play change as the places ran out?"
        ),
        _(
            "In move %(move)s, %(seat)s took the first safe spot. What changed as the spots "
            "ran out?"
        ),
    ) % {"move": first.number, "seat": seat_name(first.seat, translation)}


SET = PromptSet(
    N_(
        "The race is over, and you are no longer a conspirator. The board has one sanctuary too "
        "few, so somebody had to be left outside. That says nothing about anyone at your table."
    ),
    (
        FEELING,
        Prompt(
            "shelter",
            "feel",
            N_("How did it feel to watch the free sanctuaries run out?"),
            shelter,
            plain=N_("How did it feel when the safe spots ran out?"),
            deeper=True,
        ),
        Prompt(
            "long_chain",
            "happened",
            N_("When did another player’s counter help you or block you? Did they mean to?"),
            long_chain,
            short=True,
            plain=N_("When did the other side help you or block you? Did they mean to?"),
        ),
        Prompt(
            "move",
            "happened",
            N_("Which move stays with you most?"),
            kind="picture",
            picture=moves,
            lines=0,
        ),
        Prompt(
            "scarcity",
            "learned",
            N_("How does play change when there are not enough places for everyone?"),
            first_shelter,
            plain=N_("What changes when there is not room for all?"),
            deeper=True,
        ),
        Prompt(
            "fault",
            "learned",
            N_(
                "Who is responsible for a counter left outside: "
                "its player, the others or the rules?"
            ),
            plain=N_("One piece is left out. Whose fault is that?"),
            talk=True,
            positions=(
                ("player", N_("Its player")),
                ("others", N_("The other players")),
                ("rules", N_("The rules")),
            ),
        ),
        Prompt(
            "real_shelter",
            "world",
            N_("Where do people compete for too few safe places? Who decides how many there are?"),
            plain=N_("Where in real life are there too few safe places? Who says how many?"),
            deeper=True,
        ),
        Prompt(
            "left_out",
            "world",
            N_("Counters are not people. What does this game leave out about seeking safety?"),
            spare=True,
            plain=N_("Game pieces are not people. What does the game leave out?"),
        ),
        Prompt(
            "room_for_all",
            "what_if",
            N_("What if there had been room for all? How much would your play change?"),
            kind="scale",
            choices=(
                ("none", N_("Not at all")),
                ("little", N_("A bit")),
                ("much", N_("A lot")),
                ("fully", N_("Completely")),
            ),
            lines=0,
        ),
        Prompt(
            "one_more",
            "what_if",
            N_("Suppose that you could change one rule. Which, and how would people play then?"),
            plain=N_("What if you could change one rule? Which one, and why?"),
            deeper=True,
        ),
        Prompt(
            "take_away",
            "next",
            N_("Where could you make room for somebody who is left out?"),
            short=True,
            plain=N_("Where could you make room for someone who is left out?"),
        ),
        QUESTION,
        THANKS,
    ),
    plain_step_out=N_(
        "The race is done. There was one safe spot too few. So one piece had to be left "
        "out. That is not your fault."
    ),
)
