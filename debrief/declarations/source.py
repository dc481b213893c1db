"""A historical source. A shipped one's texts are English, and are translated where shown."""

from dataclasses import dataclass
from importlib.resources import files

import msgspec

from games.words import N_

VOICES = {
    "objector": N_("The objectors’ side"),
    "supporter": N_("The objectors’ supporters"),
    "soldier": N_("The soldiers’ side"),
    "family": N_("A family’s side"),
    "tribunal": N_("The tribunal’s side"),
    "government": N_("Government and parliament"),
    "witness": N_("A witness"),
    "record": N_("Facts and figures"),
}

STANDPOINTS = {
    "pacifist": N_("A pacifist publisher, on the side of the objectors."),
    "quaker": N_("A Quaker publisher. Quakers oppose war, and many objectors were Quakers."),
    "peace_museum": N_("A museum of the peace movement."),
    "parliament": N_("The official record of what was said in Parliament, true or not."),
    "court": N_("The court that decided the case."),
    "public": N_("A publicly funded archive, museum or education service."),
    "party": N_("A government body of one of the countries involved."),
    "diplomats": N_("An organisation that records the memories of US diplomats."),
    "foundation": N_("A foundation that keeps the memory of the plan alive."),
    "remembrance": N_("An institute that preserves the testimony of Holocaust survivors."),
    "academic": N_("University or scientific research."),
    "press": N_("A news report, written long after the events."),
    "magazine": N_("A website for readers of military history."),
    "enthusiasts": N_("An independent history or community website."),
    "teaching": N_("A website made for teaching history."),
    "reference": N_("A general reference website."),
    "wiki": N_("An encyclopedia that anyone can edit."),
    "blog": N_("A personal blog, passing on someone else’s work."),
}


@dataclass(frozen=True)
class Quotation:
    """`words` are exactly as the page `seen_at` prints them.

    `origin` says in one line who, when and why. `gloss` is our plain wording, never a quotation.
    """

    words: str
    speaker: str
    context: str
    seen_at: str
    origin: str = ""
    gloss: str = ""


@dataclass(frozen=True)
class Illustration:
    """A picture or document that a teacher added."""

    url: str
    large_url: str
    alt: str
    width: int
    height: int


@dataclass(frozen=True)
class Source:
    """`mind` keeps a student from a wrong conclusion. `note` is for teachers alone.

    A topic is a model-labelled likeness, not a claim that the person met that fate.
    An `optional` source is hidden until a teacher shows it.
    """

    id: str
    games: tuple[str, ...]
    title: str
    summary: tuple[str, ...]
    publisher: str
    url: str
    date: str = ""
    topics: tuple[str, ...] = ()
    voice: str = ""
    standpoint: str = ""
    see_also: tuple[str, ...] = ()
    quotation: Quotation | None = None
    mind: str = ""
    note: str = ""
    optional: bool = False
    #: It is read as two accounts side by side, and so never as one source among the others.
    two_accounts: bool = False
    #: The `OwnSource` that this stands for. What a teacher typed is never translated.
    own: int | None = None
    for_one_session: bool = False
    picture: Illustration | None = None
    #: The summary in a few plain sentences, which carry any caution themselves.
    plain: tuple[str, ...] = ()
    #: Whose life it tells, if anyone's.
    person: str = ""

    @property
    def voice_label(self) -> str:
        return VOICES[self.voice]

    @property
    def standpoint_label(self) -> str:
        return STANDPOINTS[self.standpoint]


@dataclass(frozen=True)
class Selection:
    """`open` is laid out to be read, `more` is folded away."""

    open: list[Source]
    more: list[Source]
    two_accounts: Source | None


def read_sources(package: str) -> tuple[Source, ...]:
    """Those in the package's sources.toml."""
    content = (files(package) / "sources.toml").read_bytes()
    return tuple(msgspec.toml.decode(content, type=dict[str, list[Source]])["source"])
