"""The most that teachers can add to the debrief. docs/settings.md lists every limit."""

from debrief.models import LaterPlan, Note, OwnPlan, OwnSource, OwnUnit
from facilitation.plumbing.limits import Limit
from games.words import N_

LIMITS = (
    Limit(OwnPlan, ("owner_id",), 500, N_("You can keep %(most)s plans. Delete one first.")),
    Limit(OwnUnit, ("owner_id",), 200, N_("You can keep %(most)s units. Delete one first.")),
    Limit(
        OwnSource,
        ("teacher_id", "game_id"),
        500,
        N_("You can keep %(most)s sources of your own for a game. Delete one first."),
    ),
    Limit(Note, ("session_id",), 2000, N_("A session can have %(most)s notes. Delete one first.")),
    Limit(
        LaterPlan,
        ("session_id",),
        100,
        N_("A session can go on to %(most)s further plans. Start a new one."),
    ),
)
