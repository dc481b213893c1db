"""A hearing's story in a few plain beats, for the short path."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files

from debrief.narratives.story import plot
from games.amoc.hearing import HearingView
from games.words import Translator

BEATS: dict[str, str] = tomllib.loads(
    (files("debrief.narratives") / "data" / "beats.toml").read_text(encoding="utf-8")
)

#: All that the tribunal did, and how the hearing ended, is one beat.
_HEARING = ("sympathy", "attacks", "ending")


@dataclass(frozen=True)
class Sketch:
    name: str
    beats: tuple[str, ...]
    #: What he asked for and what became of him, to stand beside a real life.
    fate: tuple[str, ...]


def sketch(hearing: HearingView, tr: Translator) -> Sketch:
    told: dict[str, list[str]] = {}
    for key in (key for keys in plot(hearing) for key in keys if key in BEATS):
        kind = key.partition(".")[0]
        told.setdefault("hearing" if kind in _HEARING else kind, []).append(tr.gettext(BEATS[key]))
    beats = {kind: " ".join(sentences) for kind, sentences in told.items()}
    fate = tuple(beat for kind, beat in beats.items() if kind not in ("man", "hearing"))
    return Sketch(hearing.role.name, tuple(beats.values()), fate)
