"""What a shipped prompt is, and the few that suit every game."""

from collections.abc import Callable
from dataclasses import dataclass

from debrief.declarations.parts import Phase, Played, Readers
from games.words import N_

#: Words a prompt for what happened at one table, or returns None if nothing there fits.
Moment = Callable[[Played], str | None]


@dataclass(frozen=True)
class Prompt:
    """`text` suits any table, and is asked when `moment` finds nothing.

    `short` puts it in the five-minute set. A `spare` one is asked only if the teacher adds it.
    """

    key: str
    phase: Phase
    text: str
    moment: Moment | None = None
    readers: Readers = "class"
    short: bool = False
    spare: bool = False
    choices: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class PromptSet:
    """`step_out` is said to a student who has just played. `subject` names one game of several."""

    step_out: str
    prompts: tuple[Prompt, ...]
    subject: Moment | None = None


FEELINGS = (
    ("calm", N_("Calm")),
    ("curious", N_("Curious")),
    ("relieved", N_("Relieved")),
    ("proud", N_("Proud")),
    ("uneasy", N_("Uneasy")),
    ("frustrated", N_("Frustrated")),
    ("sad", N_("Sad")),
    ("angry", N_("Angry")),
    ("nothing", N_("Nothing much")),
)

FEELING = Prompt(
    "feeling",
    "feel",
    N_("Which word comes closest to how you feel now? Say why, if you like."),
    readers="teacher",
    short=True,
    choices=FEELINGS,
)
THANKS = Prompt(
    "thanks", "next", N_("Name one thing that you or someone at your table did well today.")
)
QUESTION = Prompt(
    "question", "next", N_("What would you like to ask the class about this?"), spare=True
)
