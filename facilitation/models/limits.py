"""The most that teachers can add to the classroom. docs/settings.md lists every limit."""

from facilitation.models import Member, Round, Scenario, SchoolClass, Session, Teacher
from facilitation.models.table import MOST_TABLES
from facilitation.plumbing.limits import Limit
from games.words import N_

LIMITS = (
    Limit(Teacher, (), 2000, N_("A server can have %(most)s teachers. Delete an account first.")),
    Limit(Session, ("owner_id",), 5000, N_("You can keep %(most)s sessions. Delete one first.")),
    Limit(SchoolClass, ("owner_id",), 500, N_("You can keep %(most)s classes. Delete one first.")),
    Limit(Scenario, ("teacher_id",), 500, N_("You can keep %(most)s scenarios. Delete one first.")),
    Limit(
        Member,
        ("school_class_id",),
        1000,
        N_("A class can have %(most)s students, with those who have left. Start a new class."),
    ),
    Limit(Round, ("session_id",), 100, N_("A session can have %(most)s rounds. Start a new one.")),
    MOST_TABLES,
)
