"""The debrief of A Matter of Conscience."""

from debrief.declarations.debrief import GameDebrief, WithoutPlay
from debrief.declarations.source import read_sources
from debrief.games.amoc import glossary, plans, prompts, slides
from debrief.narratives import parts
from games.words import N_

DEBRIEF = GameDebrief(
    plan=plans.AMOC,
    prompts=prompts.SET,
    slides=slides.slides,
    sources=read_sources(__name__),
    first_sources=(
        "three-stances",
        "tribunal-members-view",
        "walter-roberts-dyce",
        "soldiers-on-objectors",
    ),
    parts={"world": parts.real_world, "what_if": parts.what_if},
    outline=parts.outline,
    glossary=glossary.GLOSSARY,
    worksheet_closing=parts.on_paper,
    story=parts.tale,
    without_play=WithoutPlay(
        plans.AMOC_SOURCES,
        prompts.SOURCES_SET,
        N_(
            "Nobody plays the objector or the tribunal. The class goes straight to the sources, "
            "compares two accounts of a death, and writes a letter."
        ),
    ),
    rewordings=plans.REWORDINGS,
    corrections=plans.CORRECTED,
)
