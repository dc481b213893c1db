"""The prompts of a debrief: those that are shipped, and what a teacher made of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec
from django.utils.translation import gettext

from debrief.declarations.parts import Phase, Played, Readers, Task
from debrief.declarations.prompt import Prompt
from debrief.declarations.registry import CLOSING_TASKS, SETS
from debrief.reflection.phases import ASKING, PHASES
from games.words import N_

_AGREEMENT = (("all", N_("We agree")), ("part", N_("We partly agree")))
_NO_AGREEMENT = ("none", N_("We do not agree"))
_STARTERS: dict[Phase, tuple[str, ...]] = {
    "feel": (N_("I felt …"), N_("It was hard when …")),
    "happened": (N_("I thought that …"), N_("I saw that …")),
    "learned": (N_("At first I thought …"), N_("Now I think …")),
    "world": (N_("In real life …"), N_("I think that …")),
    "what_if": (N_("I think that …"), N_("It could be that …")),
    "next": (N_("I could …"), N_("Next time …")),
}


class Choice(msgspec.Struct, frozen=True):
    """A prompt as a teacher has set it. With no `text` it has its shipped wording."""

    key: str
    phase: Phase
    text: str = ""
    readers: Readers = "class"
    short: bool = False
    asked: bool = True
    deeper: bool = False
    talk: bool = False


def shipped(set_id: str) -> dict[str, Prompt]:
    return {prompt.key: prompt for prompt in SETS[set_id].prompts}


def choices_from(set_id: str, stored: Sequence[Any] = ()) -> list[Choice]:
    """All of a set's prompts in order, asked or not. Nothing stored means the shipped choice."""
    prompts = shipped(set_id)
    own = [one for one in msgspec.convert(stored, list[Choice]) if one.text or one.key in prompts]
    known = {one.key for one in own}
    rest = [
        Choice(
            key,
            one.phase,
            "",
            one.readers,
            one.short,
            not (one.spare or stored),
            one.deeper,
            one.talk,
        )
        for key, one in prompts.items()
        if key not in known
    ]
    return sorted([*own, *rest], key=lambda one: ASKING.index(one.phase))


def wording(
    set_id: str, choice: Choice, played: Played | None = None, *, plain: bool = False
) -> str:
    if choice.text:
        return gettext(choice.text) if choice.text in CLOSING_TASKS else choice.text
    prompt = shipped(set_id)[choice.key]
    fitted = played and prompt.moment and prompt.moment(played)
    return fitted or gettext((plain and prompt.plain) or prompt.text)


def task_for(set_id: str, choice: Choice, played: Played | None, *, plain: bool = False) -> Task:
    prompt = shipped(set_id).get(choice.key) or Prompt(choice.key, choice.phase, choice.text)
    usual_lines = 2 if prompt.choices else 3
    task = Task(
        choice.key,
        wording(set_id, choice, played, plain=plain),
        choice.readers,
        choices=_labels(prompt.choices),
        lines=usual_lines if prompt.lines is None else prompt.lines,
        kind=prompt.kind,
        starters=tuple(map(gettext, prompt.starters or _STARTERS[choice.phase])),
    )
    if choice.talk:
        # The positions answer the shipped question, and may not suit a reworded one.
        positions = () if choice.text else prompt.positions
        labels = _labels((*(positions or _AGREEMENT), _NO_AGREEMENT))
        return replace(task, kind="talk", choices=labels, lines=0 if positions else 2)
    if prompt.picture and played and (drawn := prompt.picture(played)):
        return replace(task, kind="picture", choices=drawn[0], drawing=drawn[1], lines=0)
    return task


def _labels(choices: Sequence[tuple[str, str]]) -> dict[str, str]:
    return {key: gettext(label) for key, label in choices}


def general(
    set_id: str, stored: Sequence[Any] = (), *, deeper: bool | None = None, plain: bool = False
) -> list[tuple[str, list[Task]]]:
    """Each phase's title and prompts, worded for any table: for paper and for lesson plans.

    `deeper` keeps only those off the short path, or only those on it.
    """
    asked = [
        one for one in choices_from(set_id, stored) if one.asked and deeper in (None, one.deeper)
    ]
    return [
        (gettext(PHASES[phase]), tasks)
        for phase in ASKING
        if (
            tasks := [
                task_for(set_id, one, None, plain=plain) for one in asked if one.phase == phase
            ]
        )
    ]
