"""The prompts of a debrief: those that are shipped, and what a teacher made of them."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.utils.translation import gettext

from debrief.declarations.parts import Phase, Played, Readers, Task
from debrief.declarations.prompt import Prompt
from debrief.declarations.registry import SETS
from debrief.reflection.phases import ASKING, PHASES


class Choice(msgspec.Struct, frozen=True):
    """A prompt as a teacher has set it. With no `text` it has its shipped wording."""

    key: str
    phase: Phase
    text: str = ""
    readers: Readers = "class"
    short: bool = False
    asked: bool = True


def shipped(set_id: str) -> dict[str, Prompt]:
    return {prompt.key: prompt for prompt in SETS[set_id].prompts}


def choices_from(set_id: str, stored: Sequence[Any] = ()) -> list[Choice]:
    """All of a set's prompts in order, asked or not. Nothing stored means the shipped choice."""
    prompts = shipped(set_id)
    own = [one for one in msgspec.convert(stored, list[Choice]) if one.text or one.key in prompts]
    known = {one.key for one in own}
    rest = [
        Choice(key, one.phase, "", one.readers, one.short, asked=not (one.spare or stored))
        for key, one in prompts.items()
        if key not in known
    ]
    return sorted([*own, *rest], key=lambda one: ASKING.index(one.phase))


def wording(set_id: str, choice: Choice, played: Played | None = None) -> str:
    if choice.text:
        return choice.text
    prompt = shipped(set_id)[choice.key]
    return (played and prompt.moment and prompt.moment(played)) or gettext(prompt.text)


def task_for(set_id: str, choice: Choice, played: Played | None) -> Task:
    prompt = shipped(set_id).get(choice.key)
    labels = {key: gettext(label) for key, label in prompt.choices} if prompt else {}
    text = wording(set_id, choice, played)
    return Task(choice.key, text, choice.readers, choices=labels, lines=2 if labels else 3)


def general(set_id: str, stored: Sequence[Any] = ()) -> list[tuple[str, list[Task]]]:
    """Each phase's title and prompts, worded for any table: for paper and for lesson plans."""
    asked = [choice for choice in choices_from(set_id, stored) if choice.asked]
    return [
        (gettext(PHASES[phase]), tasks)
        for phase in ASKING
        if (tasks := [task_for(set_id, one, None) for one in asked if one.phase == phase])
    ]
