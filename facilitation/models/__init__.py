from facilitation.models.attempt import FailedAttempts
from facilitation.models.scenario import Scenario
from facilitation.models.session import Session
from facilitation.models.student import Student
from facilitation.models.table import Entry, Round, Table
from facilitation.models.teacher import Teacher

__all__ = ["Entry", "FailedAttempts", "Round", "Scenario", "Session", "Student", "Table", "Teacher"]
