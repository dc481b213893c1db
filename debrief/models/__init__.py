"""What the debrief stores."""

from debrief.models.plans import OwnPlan, SessionPlan
from debrief.models.reflection import Answer, Opinion, Questionnaire, Reflection
from debrief.models.review import Highlight, Note
from debrief.models.sources import LibraryChoice, OwnSource, Picture, SessionChoice

__all__ = [
    "Answer",
    "Highlight",
    "LibraryChoice",
    "Note",
    "Opinion",
    "OwnPlan",
    "OwnSource",
    "Picture",
    "Questionnaire",
    "Reflection",
    "SessionChoice",
    "SessionPlan",
]
