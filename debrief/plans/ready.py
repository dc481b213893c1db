"""The ready lesson plans. Their age ranges and timings are suggestions, not tried in a class."""

from debrief.plans.corrections import SOURCES_BRIEFING
from debrief.plans.plan import Plan, Timing
from debrief.reflection.opinion import STATEMENTS
from games.words import N_

JOIN = Timing(4, N_("Students join and give their opinion."))
BRIEF = N_("Read out the briefing and start the round.")
REFLECT = N_("Students step out of role and reflect on their own.")
CLOSE = Timing(2, N_("Show how the class’s opinion moved, and end on something that went well."))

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
        Timing(6, N_("Each table settles who won.")),
        Timing(11, REFLECT),
        Timing(7, N_("Compare the tables’ lakes and verdicts on the projector.")),
        CLOSE,
    ),
    debrief_minutes=26,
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
    statement=STATEMENTS["war_game"],
    sources=("war-of-1812", "korean-armistice", "iran-iraq-war", "live-and-let-live"),
)

AMOC = Plan(
    shipped=True,
    game_id="amoc",
    title=N_("Conscience on trial"),
    ages="14–18",
    aims=(
        N_("Explain why some men refused to fight in the First World War, and what it cost them."),
        N_("Understand the hearing from the tribunal’s side as well."),
        N_("Test what a game suggests against the historical record."),
    ),
    timings=(
        JOIN,
        Timing(4, BRIEF),
        Timing(14, N_("Groups hold their hearing. Those who finish early can swap roles.")),
        Timing(
            15, N_("Students step out of role, read their story beside the sources, and reflect.")
        ),
        Timing(6, N_("Compare the class’s outcomes with the odds and with history.")),
        CLOSE,
    ),
    debrief_minutes=23,
    briefing=N_(
        "It is 1916. Britain has made military service compulsory, and a man who refuses must "
        "explain himself to a tribunal. In each group one volunteer speaks for such a man, and "
        "the others are the tribunal. This game is not meant to be fun, and nobody wins. Question "
        "the man on the card, never your classmate, and use no insults. You may watch instead of "
        "playing, and you need not say why."
    ),
    sensitive=N_(
        "The game acts out one person’s powerlessness, and its endings include death, disability "
        "and mental illness. Let only a volunteer be the objector, or give that part to the "
        "computer. Never make a student stand or go without anything, as the table-top rules do. "
        "Think of students who are bullied, bereaved or from military families, and follow up "
        "anyone who goes quiet. If in doubt, teach the lesson from the sources alone."
    ),
    statement=STATEMENTS["amoc"],
    settings={"table_size": 4, "casting": "volunteer", "hearing": True},
)

AMOC_SOURCES = Plan(
    shipped=True,
    game_id="amoc",
    reading=True,
    title=N_("The men who said no"),
    ages="13–18",
    aims=(
        N_("Explain why some men refused to fight in the First World War, and what it cost them."),
        N_("Weigh the voices of objectors, soldiers, families and tribunal members."),
        N_("Compare two accounts of one death, and judge what can be known."),
    ),
    timings=(
        JOIN,
        Timing(4, BRIEF),
        Timing(5, N_("Students write down what they feel and expect.")),
        Timing(20, N_("Students read and annotate the sources, and reflect.")),
        Timing(10, N_("Discuss the answers that students chose to share.")),
        CLOSE,
    ),
    debrief_minutes=35,
    briefing=SOURCES_BRIEFING,
    sensitive=N_(
        "There is no role-play, but the sources tell of prison, illness and death. Read them "
        "first, and hide any that do not suit your class. Do not rank the suffering of objectors "
        "against that of soldiers. Some sources come from publishers who take the objectors’ side, "
        "and are marked so."
    ),
    statement=STATEMENTS["amoc"],
    sources=(
        "military-service-act-1916",
        "three-stances",
        "objectors-in-numbers",
        "tribunal-members-view",
        "soldiers-on-objectors",
        "john-shallis-last-son",
        "percy-hall-two-accounts",
        "right-to-object-today",
    ),
)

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
    statement=STATEMENTS["peace_conference"],
    settings={"length": "short"},
    sources=("schelling-focal-points", "hotline-1963", "camp-david-1978", "good-friday-agreement"),
)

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
    statement=STATEMENTS["conspirators"],
    settings={"players": "2", "drop": "random"},
    sources=("conspirators-origin", "law-of-suspects", "refugee-convention-1951"),
)

READY = {
    plan.set_id: plan for plan in (WAR_GAME, AMOC, AMOC_SOURCES, PEACE_CONFERENCE, CONSPIRATORS)
}
