"""Conspirators: forty counters and thirty-nine sanctuaries."""

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from debrief.declarations.parts import Played
from debrief.declarations.prompt import FEELING, QUESTION, THANKS, Prompt, PromptSet
from games.conspirators.state import State
from games.conspirators.words import seat_name
from games.words import N_


def shelter(played: Played) -> str | None:
    board: State = played.view.board
    if not played.seats or not board.moves:
        return None
    outside = len(board.outside(played.seats[0]))
    if not outside:
        return _("All your counters found shelter. When did you last think about the others?")
    return ngettext(
        "%(count)s of your counters was still outside at the end. How did the last moves feel?",
        "%(count)s of your counters were still outside at the end. How did the last moves feel?",
        outside,
    ) % {"count": outside}


def long_chain(played: Played) -> str | None:
    board: State = played.view.board
    chain = board.longest_chain
    if chain is None or chain.jumps < 2:
        return None
    if chain.seat in played.seats:
        text = _(
            "In move %(move)s you made %(jumps)s jumps in a row, the longest chain of the game. "
            "Whose counters carried you, and did they mean to?"
        )
    else:
        text = _(
            "In move %(move)s, %(seat)s made %(jumps)s jumps in a row, the longest chain of the "
            "game. Whose counters made that possible, and did they mean to?"
        )
    seat = seat_name(chain.seat, translation)
    return text % {"move": chain.number, "jumps": chain.jumps, "seat": seat}


def first_shelter(played: Played) -> str | None:
    board: State = played.view.board
    first = board.first_shelter
    if first is None:
        return None
    return _(
        "In move %(move)s, %(seat)s took the first sanctuary. "
        "How did your table’s play change as the places ran out?"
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
        ),
        Prompt(
            "long_chain",
            "happened",
            N_("When did another player’s counter help you or block you? Did they mean to?"),
            long_chain,
            short=True,
        ),
        Prompt(
            "scarcity",
            "learned",
            N_("How does play change when there are not enough places for everyone?"),
            first_shelter,
        ),
        Prompt(
            "fault",
            "learned",
            N_(
                "Who is responsible for a counter left outside: "
                "its player, the others or the rules?"
            ),
            spare=True,
        ),
        Prompt(
            "real_shelter",
            "world",
            N_("Where do people compete for too few safe places? Who decides how many there are?"),
        ),
        Prompt(
            "left_out",
            "world",
            N_("Counters are not people. What does this game leave out about seeking safety?"),
            spare=True,
        ),
        Prompt(
            "one_more",
            "what_if",
            N_("Suppose that you could change one rule. Which, and how would people play then?"),
        ),
        Prompt(
            "take_away",
            "next",
            N_("Where could you make room for somebody who is left out?"),
            short=True,
        ),
        QUESTION,
        THANKS,
    ),
)
