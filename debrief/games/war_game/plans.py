"""Ready lessons. Their ages and timings are suggestions, not tried in a class."""

from debrief.declarations.plan import Plan, Timing
from debrief.declarations.usual import BRIEF, CLOSE, JOIN, REFLECT
from games.words import N_

STATEMENT = N_("When a war ends, it is clear who has won.")
_SETTLE = N_("Each table settles who won.")

WAR_GAME = Plan(
    shipped=True,
    game_id="war_game",
    title=N_("Who won the war?"),
    ages="12–18",
    aims=(
        N_("Notice the assumptions that we bring to a conflict."),
        N_("Argue for a verdict from evidence, and negotiate with someone who disagrees."),
        N_("See that real wars, too, are judged differently by different sides."),
    ),
    timings=(
        JOIN,
        Timing(3, BRIEF),
        Timing(12, N_("Pairs play. Stop any game that is still running at the end.")),
        Timing(6, _SETTLE),
        Timing(11, REFLECT),
        Timing(7, N_("Compare the tables’ lakes and verdicts on the projector.")),
        CLOSE,
    ),
    debrief_minutes=26,
    reflection_minutes=11,
    briefing=N_(
        "You will play in pairs, Green and Blue, on a map around a lake. On your turn you play a "
        "card to attack, or you discard one to rebuild and pass. You may talk to each other as "
        "much as you like. The game ends when neither of you has a card left. Then the two of you "
        "will settle who won and who lost."
    ),
    sensitive=N_(
        "Do not say what the goal is, or hint that peace is the right answer: finding out is the "
        "lesson. Do not shame those who attack. The figures stand for people who are killed. "
        "Students who have lived through a war, or have family in one, may prefer to play in a "
        "team or to watch: ask them privately beforehand."
    ),
    statement=STATEMENT,
    sources=("war-of-1812", "korean-armistice", "iran-iraq-war", "live-and-let-live"),
)

_IN_TEAMS = {
    WAR_GAME.briefing: N_(
        "You will play in two teams, Green and Blue, on a map around a lake. On its turn a team "
        "plays a card to attack, or discards one to rebuild and pass. The teams may talk as much "
        "as they like. The game ends when neither has a card left. Then you will settle who won "
        "and who lost."
    )
}
REWORDINGS = {
    "paper": _IN_TEAMS | {_SETTLE: N_("Each table settles who won, on its worksheets.")},
    "projector": _IN_TEAMS
    | {_SETTLE: N_("Who won? Take a show of hands, and agree on the class’s statement.")},
}
