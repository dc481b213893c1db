"""Ready lessons. Their ages and timings are suggestions, not tried in a class."""

from debrief.declarations.plan import Plan, Timing
from debrief.declarations.usual import BRIEF, CLOSE, JOIN, REFLECT
from games.words import N_

STATEMENT = N_("If the rules are the same for everyone, the result is fair.")

CONSPIRATORS = Plan(
    shipped=True,
    game_id="conspirators",
    title=N_("One place too few"),
    ages="11–18",
    aims=(
        N_("Notice how scarcity changes the way that people treat each other."),
        N_("Tell apart what players choose and what the rules decide."),
        N_("Ask who is given protection in the real world, and who decides."),
    ),
    timings=(
        JOIN,
        Timing(3, BRIEF),
        Timing(19, N_("Pairs play. Stop any game that is still running at the end.")),
        Timing(11, REFLECT),
        Timing(6, N_("Look together at who was sheltered and who was left.")),
        CLOSE,
    ),
    debrief_minutes=19,
    reflection_minutes=11,
    briefing=N_(
        "Your counters are conspirators whose meeting has been discovered. Get them all to the "
        "sanctuaries at the edge of the board. On your turn, step with one counter or jump over "
        "others, as often as you can. Nothing is captured. There are forty counters and "
        "thirty-nine sanctuaries."
    ),
    sensitive=N_(
        "Somebody is always left outside, which may touch students who have fled their home or "
        "who are often left out. Never ask them to speak for others. Never present the game as an "
        "escape from the Holocaust. The sources on Evian and the Kindertransport are optional "
        "reading after play, and are not part of this plan."
    ),
    statement=STATEMENT,
    settings={"players": "2", "drop": "random"},
    sources=("conspirators-origin", "law-of-suspects", "refugee-convention-1951"),
)
