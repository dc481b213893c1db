from facilitation.models.attempt import FailedAttempts
from facilitation.models.heartbeat import Heartbeat
from facilitation.models.receipt import Receipt
from facilitation.models.scenario import Scenario
from facilitation.models.school_class import Member, SchoolClass
from facilitation.models.session import Session
from facilitation.models.student import Student
from facilitation.models.table import Entry, Round, Table
from facilitation.models.teacher import Teacher

__all__ = [
    "Entry",
    "FailedAttempts",
    "Heartbeat",
    "Member",
    "Receipt",
    "Round",
    "Scenario",
    "SchoolClass",
    "Session",
    "Student",
    "Table",
    "Teacher",
]
