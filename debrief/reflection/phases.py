"""Stepping out of role, then Thiagi's six phases of a debrief."""

from debrief.declarations.parts import Phase, Readers
from games.words import N_

PHASES: dict[Phase, str] = {
    "role": N_("Step out of role"),
    "feel": N_("How do you feel?"),
    "happened": N_("What happened?"),
    "learned": N_("What did you learn?"),
    "world": N_("And in the real world?"),
    "what_if": N_("What if?"),
    "next": N_("What next?"),
}

#: The phases that hold prompts, which a teacher may edit.
ASKING: tuple[Phase, ...] = tuple(PHASES)[1:]

READERS: dict[Readers, str] = {
    "teacher": N_("Only teachers"),
    "class": N_("Teachers, and the class if the student agrees"),
}
