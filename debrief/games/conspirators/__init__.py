"""The debrief of Conspirators."""

from debrief.declarations.debrief import GameDebrief
from debrief.declarations.source import read_sources
from debrief.games.conspirators import plans, prompts, slides

DEBRIEF = GameDebrief(
    plan=plans.CONSPIRATORS,
    prompts=prompts.SET,
    slides=slides.slides,
    sources=read_sources(__name__),
    first_sources=("law-of-suspects", "refugee-convention-1951", "conspirators-origin"),
)
