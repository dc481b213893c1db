"""Which sources are shown: a session's choice, else its owner's, else as shipped."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Q
from django.urls import reverse

from debrief.declarations.registry import shipped
from debrief.declarations.source import Illustration, Source
from debrief.models.sources import LibraryChoice, OwnSource, SessionChoice
from facilitation.models import Session
from facilitation.models.session import revise


@dataclass(frozen=True)
class Shelf:
    """One game's sources in a teacher's library or, with `session`, in one of their sessions."""

    game: str
    teacher_id: int
    session: Session | None = None

    @classmethod
    def of(cls, session: Session, game: str) -> "Shelf":
        return cls(game, session.owner_id, session)

    def sources(self) -> list[Source]:
        offered = Q(teacher_id=self.teacher_id, session=None)
        if self.session:
            offered |= Q(session=self.session)
        own = OwnSource.objects.filter(offered, game_id=self.game)
        own = own.select_related("picture").defer("picture__small", "picture__large")
        return [*map(as_source, own), *shipped(self.game)]

    def shown(self) -> list[Source]:
        library = LibraryChoice.objects.filter(teacher_id=self.teacher_id)
        choices = dict(library.values_list("source", "shown"))
        if self.session:
            choices.update(self.session.source_choices.values_list("source", "shown"))
        return [source for source in self.sources() if choices.get(source.id, not source.optional)]

    @transaction.atomic
    def choose(self, sources: Iterable[Source], *, shown: bool) -> None:
        for source in sources:
            if self.session:
                SessionChoice.objects.update_or_create(
                    session=self.session, source=source.id, defaults={"shown": shown}
                )
            else:
                LibraryChoice.objects.update_or_create(
                    teacher_id=self.teacher_id, source=source.id, defaults={"shown": shown}
                )
        if self.session:
            revise(pk=self.session.pk)
        else:
            revise(owner=self.teacher_id)

    def narrow_to(self, ids: Collection[str]) -> None:
        """Hide every other shipped source. What the teacher has hidden stays hidden."""
        self.choose((source for source in shipped(self.game) if source.id not in ids), shown=False)


def as_source(own: OwnSource) -> Source:
    return Source(
        id=f"own-{own.pk}",
        games=(own.game_id,),
        title=own.title,
        summary=(own.text,) if own.text else (),
        publisher=own.citation,
        url=own.link,
        own=own.pk,
        for_one_session=own.session_id is not None,
        picture=_illustration(own),
    )


def _illustration(own: OwnSource) -> Illustration | None:
    if not hasattr(own, "picture"):
        return None
    picture = own.picture
    small, large = (
        reverse(to, args=[own.pk, picture.digest]) for to in ("picture", "large_picture")
    )
    return Illustration(small, large, picture.alt, picture.width, picture.height)


@transaction.atomic
def discard(own: OwnSource) -> None:
    for choices in (LibraryChoice.objects, SessionChoice.objects):
        choices.filter(source=as_source(own).id).delete()
    own.delete()
    revise(owner=own.teacher_id)
