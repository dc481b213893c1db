"""The debrief of War Game."""

from debrief.declarations.debrief import GameDebrief
from debrief.declarations.parts import Reading
from debrief.declarations.source import read_sources
from debrief.games.war_game import plans, prompts, slides
from debrief.negotiation import wording
from debrief.negotiation.step import NEGOTIATION

DEBRIEF = GameDebrief(
    plan=plans.WAR_GAME,
    prompts=prompts.SET,
    slides=slides.slides,
    sources=read_sources(__name__),
    first_sources=("war-of-1812", "korean-armistice", "live-and-let-live"),
    steps=(NEGOTIATION,),
    worksheet_opening=(Reading("debrief/negotiation/paper.html", {"wording": wording}),),
)
