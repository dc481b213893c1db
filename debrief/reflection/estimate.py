"""The minutes that a choice of prompts and sources takes, beside the minutes that there are."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from django.utils.translation import gettext

from debrief.declarations import pace
from debrief.declarations.parts import Page, Reading, Task
from debrief.declarations.plan import Plan
from debrief.declarations.registry import DEBRIEFS, SETS
from debrief.declarations.source import Source
from debrief.reflection.opinion import SCALE
from debrief.reflection.prompts import Choice, task_for
from debrief.sources.parts import outline


@dataclass(frozen=True)
class Estimate:
    """Minutes of the short path, and of the prompts that go deeper."""

    prompts: float
    sources: float
    deeper: float
    available: int

    speeds = (pace.READING_SPEED, pace.WRITING_SPEED, pace.WORDS_A_LINE * 3, pace.TALK_SECONDS)

    @classmethod
    def of(cls, plan: Plan, choices: Sequence[Choice], shown: Sequence[Source]) -> "Estimate":
        asked = [
            Page(one.key, [task_for(plan.set_id, one, None)], deeper=one.deeper)
            for one in choices
            if one.asked
        ]
        own, played = DEBRIEFS[plan.game_id].outline, not plan.reading
        read = own(shown, played) if own else outline(plan.game_id, shown, played)
        return cls(
            pace.minutes([*_frame(plan), *(page for page in asked if not page.deeper)]),
            pace.minutes(page for page in read if not page.deeper),
            pace.minutes(page for page in asked if page.deeper),
            plan.minutes_to_reflect,
        )

    @property
    def minutes(self) -> int:
        return ceil(self.prompts + self.sources)

    @property
    def fits(self) -> bool:
        return self.minutes <= self.available


def _frame(plan: Plan) -> list[Page]:
    """Stepping out of role, and the opinion."""
    step_out = Reading("", words=pace.words_in(SETS[plan.set_id].step_out))
    scale = {str(value): gettext(label) for value, label in SCALE.items()}
    opinion = Task("opinion", plan.statement, choices=scale, lines=0)
    return [Page("role", [step_out]), Page("opinion", [opinion])]
