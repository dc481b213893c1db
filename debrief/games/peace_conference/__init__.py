"""The debrief of Peace Conference."""

from debrief.declarations.debrief import GameDebrief
from debrief.declarations.source import read_sources
from debrief.games.peace_conference import plans, prompts, slides

DEBRIEF = GameDebrief(
    plan=plans.PEACE_CONFERENCE,
    prompts=prompts.SET,
    slides=slides.slides,
    sources=read_sources(__name__),
    first_sources=("hotline-1963", "good-friday-agreement", "schelling-focal-points"),
)
