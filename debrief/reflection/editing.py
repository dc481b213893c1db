"""The form in which a teacher chooses, rewords and orders prompts."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _
from msgspec.structs import replace

from debrief.declarations.parts import Phase
from debrief.models.reflection import PROMPT_LENGTH
from debrief.reflection.forms import EditorForm, PromptForm
from debrief.reflection.phases import ASKING, PHASES, READERS
from debrief.reflection.prompts import Choice, choices_from, shipped, wording
from facilitation.plumbing import typed

MOST_PROMPTS = 60
#: The form's own limit is lower, and is reported without losing what was typed.
ANY_LENGTH = 100_000
OWN_PHASE = re.compile("phase-own-[0-9a-f]{8}")


@dataclass(frozen=True)
class Editor:
    """What the template draws. `focus` is the id of the control that the teacher last used."""

    set_id: str
    choices: list[Choice]
    focus: str = ""

    phases = {phase: PHASES[phase] for phase in ASKING}
    readers = READERS
    length = PROMPT_LENGTH

    def within(self, phase: Phase) -> list[Choice]:
        return [choice for choice in self.choices if choice.phase == phase]

    def text(self, choice: Choice) -> str:
        return wording(self.set_id, choice)

    def adapts(self, choice: Choice) -> bool:
        return not choice.text and shipped(self.set_id)[choice.key].moment is not None

    @property
    def problem(self) -> str:
        if any(len(choice.text) > PROMPT_LENGTH for choice in self.choices):
            return _("A prompt may have at most %(most)s characters.") % {"most": PROMPT_LENGTH}
        if len(self.choices) > MOST_PROMPTS:
            return _("A debrief may have at most %(most)s prompts.") % {"most": MOST_PROMPTS}
        return ""

    def edited(self, form: Mapping[str, object]) -> "Editor":
        """With the form's fields, and then the move or the reset that its button asks for."""
        if "reset" in form:
            return Editor(self.set_id, choices_from(self.set_id))
        prompts = shipped(self.set_id)
        choices = [self._filled(choice, form) for choice in self.choices + self._unsaved(form)]
        choices = [choice for choice in choices if choice.text or choice.key in prompts]
        for phase in ASKING:
            text = typed.one_line(str(form.get(f"new-{phase}", "")), ANY_LENGTH)
            if text and not any((one.phase, one.text) == (phase, text) for one in choices):
                choices.append(Choice(f"own-{secrets.token_hex(4)}", phase, text))
        choices.sort(key=lambda choice: ASKING.index(choice.phase))
        button = EditorForm(form).cleaned_data["move"]
        direction, _dash, key = button.partition("-")
        return Editor(self.set_id, _moved(choices, key, -1 if direction == "up" else 1), button)

    def _unsaved(self, form: Mapping[str, object]) -> list[Choice]:
        """Prompts that were added in a form that was then refused."""
        known = {choice.key for choice in self.choices}
        keys = [name.removeprefix("phase-") for name in form if OWN_PHASE.fullmatch(name)]
        return [
            Choice(key, phase)
            for key in keys
            for phase in ASKING
            if key not in known and form[f"phase-{key}"] == phase
        ]

    def _filled(self, choice: Choice, form: Mapping[str, object]) -> Choice:
        own = PromptForm(form, f"-{choice.key}")
        if not own.sent("text"):
            return choice
        sent = own.cleaned_data
        text = typed.one_line(sent["text"], ANY_LENGTH)
        prompt = shipped(self.set_id).get(choice.key)
        return replace(
            choice,
            # Left as shipped, it stays translated for each student and fitted to each table.
            text="" if prompt and text == _(prompt.text) else text,
            readers="teacher" if sent["readers"] == "teacher" else "class",
            short=sent["short"],
            asked=sent["asked"],
            deeper=sent["deeper"] if sent["ways"] else choice.deeper,
            talk=sent["talk"] if sent["ways"] else choice.talk,
        )


def _moved(choices: list[Choice], key: str, step: int) -> list[Choice]:
    """One place up or down. At the edge of its phase, a prompt crosses into the next one."""
    at = next((index for index, choice in enumerate(choices) if choice.key == key), None)
    if at is None:
        return choices
    moved, phase = list(choices), ASKING.index(choices[at].phase)
    if 0 <= at + step < len(moved) and moved[at + step].phase == moved[at].phase:
        moved[at], moved[at + step] = moved[at + step], moved[at]
    elif 0 <= phase + step < len(ASKING):
        moved[at] = replace(moved[at], phase=ASKING[phase + step])
    return moved
