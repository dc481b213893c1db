"""The debrief. What is not declared here, such as the lesson plan and the slides, has a default."""

from django.utils.translation import gettext as _

from debrief.declarations.debrief import GameDebrief
from debrief.declarations.parts import Played
from debrief.declarations.prompt import FEELING, THANKS, Prompt, PromptSet
from disarmament.rules import ARM
from games.words import N_


def _first_weapons(played: Played) -> str | None:
    for number, year in enumerate(played.view.past, 1):
        if ARM in year.values():
            return _("The first weapons came in year %(number)s. Why then?") % {"number": number}
    return None


DEBRIEF = GameDebrief(
    prompts=PromptSet(
        N_("You no longer lead a country. Your neighbour is your classmate again."),
        (
            FEELING,
            Prompt("trust", "happened", N_("When was it hardest to trust?"), _first_weapons),
            Prompt("safe", "learned", N_("Did weapons make anyone safer?"), short=True),
            Prompt("inspect", "what_if", N_("What if you could have seen each other’s choice?")),
            THANKS,
        ),
    )
)
