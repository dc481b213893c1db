"""The debrief of Peace Conference."""

from debrief.declarations.debrief import GameDebrief
from debrief.declarations.glossary import HardWord
from debrief.declarations.source import read_sources
from debrief.games.peace_conference import plans, prompts, slides
from games.words import N_

DEBRIEF = GameDebrief(
    plan=plans.PEACE_CONFERENCE,
    prompts=prompts.SET,
    slides=slides.slides,
    glossary=(
        HardWord(
            N_("Soviet Union"), N_("A huge state led from Moscow. It was the main rival of the US.")
        ),
        HardWord(N_("crisis"), N_("A time of great danger.")),
        HardWord(N_("treaty"), N_("A deal between states. It is written down and signed.")),
    ),
    sources=read_sources(__name__),
    first_sources=("hotline-1963", "good-friday-agreement", "schelling-focal-points"),
)
