"""Which of an answer's wording a teacher can have typed."""

from debrief.declarations.registry import SETS
from debrief.models import Answer


def may_be_typed(answer: Answer) -> list[str]:
    """The names of those fields. The others are ours, even if we have since reworded them."""
    # Merging two students marks the key of an answer that both had given.
    key = answer.key.partition("~")[0]
    editable = any(prompt.key == key for one in SETS.values() for prompt in one.prompts)
    # A teacher's own prompts and sources have keys with this in them.
    typed = {"prompt": editable or "own-" in key, "choice_label": "own-" in answer.choice}
    return [field for field, may in typed.items() if may]
