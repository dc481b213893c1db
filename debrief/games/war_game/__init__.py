"""The debrief of War Game."""

from debrief.declarations.debrief import GameDebrief
from debrief.declarations.glossary import HardWord
from debrief.declarations.parts import Reading
from debrief.declarations.source import read_sources
from debrief.games.war_game import plans, prompts, slides
from debrief.negotiation import wording
from debrief.negotiation.step import NEGOTIATION
from games.words import N_

DEBRIEF = GameDebrief(
    plan=plans.WAR_GAME,
    prompts=prompts.SET,
    slides=slides.slides,
    glossary=(
        HardWord(N_("armistice"), N_("A deal to stop fighting. It is not yet a peace.")),
        HardWord(N_("treaty"), N_("A deal between states. It is written down and signed.")),
        HardWord(N_("ceasefire"), N_("Both sides stop shooting.")),
    ),
    sources=read_sources(__name__),
    first_sources=("war-of-1812", "korean-armistice", "live-and-let-live"),
    rewordings=plans.REWORDINGS,
    steps=(NEGOTIATION,),
    worksheet_opening=(Reading("debrief/negotiation/paper.html", {"wording": wording}),),
)
