"""Ready lessons. Their ages and timings are suggestions, not tried in a class."""

from debrief.declarations.plan import Plan, Timing
from debrief.declarations.usual import BRIEF, CLOSE, JOIN
from games.words import N_

STATEMENT = N_("When a country is at war, everyone has a duty to help.")
SOURCES_BRIEFING = N_(
    "From 1916, men in Britain could be made to join the army. More than 16,000 objected on "
    "grounds of conscience. About 3,400 of them agreed to serve in it without weapons. Today "
    "nobody plays a part. You will read what objectors, soldiers, families and officials said. "
    "They disagree, so ask of each source: who is speaking, and what do they want me to believe?"
)

CORRECTED = {
    (
        "From 1916, men in Britain could be made to join the army. More than 16,000 refused on "
        "grounds of conscience. Today nobody plays a part. You will read what objectors, soldiers, "
        "families and officials said. They disagree, so ask of each source: who is speaking, and "
        "what do they want me to believe?"
    ): SOURCES_BRIEFING,
}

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
    reflection_minutes=15,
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
    statement=STATEMENT,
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
    reflection_minutes=25,
    briefing=SOURCES_BRIEFING,
    sensitive=N_(
        "There is no role-play, but the sources tell of prison, illness and death. Read them "
        "first, and hide any that do not suit your class. Do not rank the suffering of objectors "
        "against that of soldiers. Some sources come from publishers who take the objectors’ side, "
        "and are marked so."
    ),
    statement=STATEMENT,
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

REWORDINGS = {
    "projector": {
        AMOC.briefing: N_(
            "It is 1916. Britain has made military service compulsory, and a man who refuses must "
            "explain himself to a tribunal. We will hold one hearing before the class. Only "
            "volunteers speak for such a man, and the other teams are the tribunal. This game is "
            "not meant to be fun, and nobody wins. Question the man on the card, never your "
            "classmates, and use no insults. You may watch, and you need not say why."
        )
    }
}
