from facilitation.models.attempt import FailedAttempts
from facilitation.models.session import Session
from facilitation.models.student import Student
from facilitation.models.table import Entry, Round, Table
from facilitation.models.teacher import Teacher

__all__ = ["Entry", "FailedAttempts", "Round", "Session", "Student", "Table", "Teacher"]
