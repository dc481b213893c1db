"""What a unit holds, and those that are shipped. Its field names are a storage format."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
from django.utils.translation import gettext
from msgspec.structs import replace

from debrief.declarations.plan import Plan
from debrief.plans.finding import ready_plan
from debrief.reflection.prompts import Choice, choices_from

MOST_LESSONS = 20
_CLOSING_KEY = "closing-task"


class Unit(msgspec.Struct, frozen=True, kw_only=True):
    """`lessons` are the keys of plans. With `one_sitting` they are rounds of one session.

    `question` is the opinion question of the first and the last lesson.
    """

    title: str = ""
    question: str = ""
    aims: tuple[str, ...] = ()
    closing_task: str = ""
    lessons: tuple[str, ...] = ()
    one_sitting: bool = False
    shipped: bool = False

    @classmethod
    def load(cls, stored: object) -> "Unit":
        return msgspec.convert(stored, cls)

    @property
    def stored(self) -> Any:
        return msgspec.to_builtins(self)

    def worded(self) -> "Unit":
        """In the reader's language. The question and the task are left for each student's own."""
        if not self.shipped:
            return self
        aims = tuple(map(gettext, self.aims))
        return replace(self, shipped=False, title=gettext(self.title), aims=aims)

    def lesson(self, number: int, plans: Mapping[str, Plan]) -> Plan:
        """The plan of lesson `number`, counted from 1, with what the unit adds to it."""
        plan, last = plans[self.lessons[number - 1]], number == len(self.lessons)
        if number == 1 or last or self.one_sitting:
            plan = replace(plan, statement=self.question)
        if last and self.closing_task:
            others = [
                one for one in choices_from(plan.set_id, plan.prompts) if one.key != _CLOSING_KEY
            ]
            closing = Choice(_CLOSING_KEY, "next", self.closing_task, short=True)
            plan = replace(plan, prompts=tuple(msgspec.to_builtins([*others, closing])))
        return plan


@cache
def shipped_units() -> dict[str, Unit]:
    content = (files("debrief.units") / "ready.toml").read_bytes()
    units = msgspec.toml.decode(content, type=dict[str, Unit])
    return {key: replace(unit, shipped=True) for key, unit in units.items()}


def ready_units() -> dict[str, Unit]:
    """Those whose games are all installed."""
    return {key: one for key, one in shipped_units().items() if all(map(ready_plan, one.lessons))}


def worded_task(text: str) -> str:
    """A shipped closing task in the reader's language, and a teacher's own as it was typed."""
    return gettext(text) if text in closing_tasks() else text


def closing_tasks() -> set[str]:
    return {unit.closing_task for unit in shipped_units().values()}
