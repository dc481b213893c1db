"""What a shipped prompt is, and the few that suit every game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from debrief.declarations.parts import Kind, Phase, Played, Readers, Reading
from games.words import N_

#: Words a prompt for what happened at one table, or returns None if nothing there fits.
Moment = Callable[[Played], str | None]
#: Draws a table's own play: the places that can be picked, with their labels, and the drawing.
Picture = Callable[[Played], tuple[Mapping[str, str], Reading] | None]


@dataclass(frozen=True)
class Prompt:
    """`text` suits any table, and is asked when `moment` finds nothing.

    `short` puts it in the five-minute set. A `spare` one is asked only if the teacher adds it.
    A `deeper` one is off the short path. One marked `talk` is discussed aloud at the table.
    """

    key: str
    phase: Phase
    text: str
    moment: Moment | None = None
    readers: Readers = "class"
    short: bool = False
    spare: bool = False
    choices: tuple[tuple[str, str], ...] = ()
    #: The wording for a student with reading support.
    plain: str = ""
    kind: Kind = "choice"
    #: The height of the text box, where the usual one does not suit. 0 leaves it out.
    lines: int | None = None
    #: Where it finds nothing to draw, the prompt is left out. On paper it is answered in words.
    picture: Picture | None = None
    deeper: bool = False
    talk: bool = False
    #: What the table may come to agree on, when it is talked over.
    positions: tuple[tuple[str, str], ...] = ()
    starters: tuple[str, ...] = ()


@dataclass(frozen=True)
class PromptSet:
    """`step_out` is said to a student who has just played. `subject` names one game of several."""

    step_out: str
    prompts: tuple[Prompt, ...]
    subject: Moment | None = None
    plain_step_out: str = ""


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
    plain=N_("How do you feel now? Tap a word. Say why, if you like."),
    lines=1,
    starters=(N_("I feel this way because …"),),
)
THANKS = Prompt(
    "thanks",
    "next",
    N_("Name one thing that you or someone at your table did well today."),
    plain=N_("What is one thing that you or your group did well?"),
    deeper=True,
)
QUESTION = Prompt(
    "question",
    "next",
    N_("What would you like to ask the class about this?"),
    spare=True,
    plain=N_("What would you like to ask the class?"),
)
