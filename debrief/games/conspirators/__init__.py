"""The debrief of Conspirators."""

from debrief.declarations.debrief import GameDebrief
from debrief.declarations.glossary import HardWord
from debrief.declarations.source import read_sources
from debrief.games.conspirators import plans, prompts, slides
from games.words import N_

DEBRIEF = GameDebrief(
    plan=plans.CONSPIRATORS,
    prompts=prompts.SET,
    slides=slides.slides,
    glossary=(
        HardWord(
            N_("suspects"), N_("People who are thought to have done wrong. It has not been proved.")
        ),
        HardWord(N_("refugee, refugees"), N_("A person who has fled to a new land to be safe.")),
        HardWord(N_("treaty"), N_("A deal between states. It is written down and signed.")),
    ),
    sources=read_sources(__name__),
    first_sources=("law-of-suspects", "refugee-convention-1951", "conspirators-origin"),
)
