"""What the debrief stores."""

from debrief.models.hands import ClassOpinion
from debrief.models.marking import Mark, MarkedTask, Rubric
from debrief.models.plans import OwnPlan, SessionPlan
from debrief.models.reflection import Answer, Opinion, Questionnaire, Reflection
from debrief.models.review import Highlight, IndexedSession, Note
from debrief.models.sources import LibraryChoice, OwnSource, Picture, SessionChoice
from debrief.models.units import CatchUp, Course, LaterPlan, OwnUnit

__all__ = [
    "Answer",
    "CatchUp",
    "ClassOpinion",
    "Course",
    "Highlight",
    "IndexedSession",
    "LaterPlan",
    "LibraryChoice",
    "Mark",
    "MarkedTask",
    "Note",
    "Opinion",
    "OwnPlan",
    "OwnSource",
    "OwnUnit",
    "Picture",
    "Questionnaire",
    "Reflection",
    "Rubric",
    "SessionChoice",
    "SessionPlan",
]
