"""A hard word, which explains itself on a tap wherever a debrief uses it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HardWord:
    """`forms` lists its spellings, parted by commas. Both texts are translated where shown."""

    forms: str
    meaning: str
