"""The lesson, prompts and slides of a game that declares none, and parts for those that do."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from debrief.declarations.plan import Plan, Timing
from debrief.declarations.prompt import FEELING, QUESTION, THANKS, Prompt, PromptSet
from debrief.declarations.slide import Shown, Slide, galleries
from games.game import Game
from games.words import N_

JOIN = Timing(4, N_("Students join and give their opinion."))
BRIEF = N_("Read out the briefing and start the round.")
REFLECT = N_("Students step out of role and reflect on their own.")
CLOSE = Timing(2, N_("Show how the class’s opinion moved, and end on something that went well."))

#: It gives away nothing about any game.
STATEMENT = N_("Every conflict has a winner and a loser.")

PROMPTS = PromptSet(
    N_("The game is over. You are yourself again, and so is everyone at your table."),
    (
        FEELING,
        Prompt(
            "turning-point",
            "happened",
            N_("Which moment changed your game most?"),
            short=True,
            plain=N_("Which move changed your game most?"),
        ),
        Prompt(
            "lesson",
            "learned",
            N_("What did the game show you about conflict?"),
            short=True,
            plain=N_("What did you learn from the game?"),
        ),
        Prompt(
            "real-life",
            "world",
            N_("Where have you seen something like this in real life?"),
            plain=N_("Where have you seen this in real life?"),
        ),
        Prompt(
            "again",
            "what_if",
            N_("What would you do differently in a second game?"),
            plain=N_("What would you change if you played once more?"),
            talk=True,
        ),
        THANKS,
        QUESTION,
    ),
    plain_step_out=N_("The game is done. You are you again."),
)


def plan_for(game: Game) -> Plan:
    return Plan(
        shipped=True,
        game_id=game.id,
        title=game.name,
        timings=(
            JOIN,
            Timing(3, BRIEF),
            Timing(19, N_("Groups play. Stop any game that is still running at the end.")),
            Timing(11, REFLECT),
            Timing(6, N_("Compare the tables on the projector.")),
            CLOSE,
        ),
        debrief_minutes=19,
        reflection_minutes=11,
        briefing=game.tagline,
        statement=STATEMENT,
    )


def side_by_side(tables: Sequence[Shown]) -> Iterator[Slide]:
    question = _("Find two tables that ended differently. What made the difference?")
    return galleries(tables, _("Our tables"), question, "tables.html")
