"""Shipped texts that were wrong. A session keeps a copy of its plan, which may hold one."""

from games.words import N_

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
