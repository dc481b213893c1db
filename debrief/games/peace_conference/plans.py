"""Ready lessons. Their ages and timings are suggestions, not tried in a class."""

from debrief.declarations.plan import Plan, Timing
from debrief.declarations.usual import BRIEF, CLOSE, JOIN, REFLECT
from games.words import N_

STATEMENT = N_("If every side wants peace, there will be peace.")

PEACE_CONFERENCE = Plan(
    shipped=True,
    game_id="peace_conference",
    title=N_("Why good will is not enough"),
    ages="11–18",
    aims=(
        N_("Discover that people who want the same thing can still fail to reach it."),
        N_("Invent, test and improve a shared agreement."),
        N_("Recognise what real negotiators do to understand each other."),
    ),
    timings=(
        JOIN,
        Timing(4, BRIEF),
        Timing(18, N_("Groups of four play the short game, and talk only between deals.")),
        Timing(11, REFLECT),
        Timing(6, N_("Compare each table’s conflict and accord with random play.")),
        CLOSE,
    ),
    debrief_minutes=19,
    reflection_minutes=11,
    briefing=N_(
        "You are four delegates, and you win or lose together. In each round everyone puts down "
        "one card. Numbers that follow each other build an accord. Equal numbers are a conflict, "
        "and bring you closer to destruction. You may never show or say what you hold. After every "
        "six rounds you can talk, before you see your new cards."
    ),
    sensitive=N_(
        "Nothing here is graphic, but a table that loses may look for someone to blame. Remind "
        "them that nobody could see the other hands. Let students find a way of agreeing by "
        "themselves. The sources touch on Northern Ireland and the Middle East, which may be "
        "close to home for some."
    ),
    statement=STATEMENT,
    settings={"length": "short"},
    sources=("schelling-focal-points", "hotline-1963", "camp-david-1978", "good-friday-agreement"),
)
