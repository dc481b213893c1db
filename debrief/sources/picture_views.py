"""A source's picture, for those who may see the source."""

from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from debrief.models import OwnSource, Picture
from debrief.sources.shelf import Shelf
from facilitation.guards import cookies
from facilitation.guards.access import student_with
from facilitation.models import Session, Teacher

#: A new picture has a new address, so a device need fetch each only once a lesson.
_CACHING = "private, max-age=7200"


@require_safe
def picture(request: HttpRequest, source_id: int, digest: str, size: str) -> HttpResponse:
    own = get_object_or_404(OwnSource, pk=source_id)
    if not (_is_for_teacher(request, own) or _is_for_student(request, own)):
        raise Http404
    stored = get_object_or_404(Picture.objects.only(size), source=own, digest=digest)
    content = getattr(stored, size)
    return HttpResponse(content, content_type="image/webp", headers={"Cache-Control": _CACHING})


def _is_for_teacher(request: HttpRequest, own: OwnSource) -> bool:
    if not isinstance(request.user, Teacher):
        return False
    offered_to = Q(pk=own.session_id) if own.session_id else Q(owner=own.teacher_id)
    taught = Session.objects.taught_by(request.user)
    return own.teacher_id == request.user.pk or taught.filter(offered_to).exists()


def _is_for_student(request: HttpRequest, own: OwnSource) -> bool:
    student = student_with(cookies.key_on(request))
    if student is None or student.removed:
        return False
    session = student.session
    has_begun = session.rounds.filter(game_id=own.game_id).exists()
    return has_begun and any(one.own == own.pk for one in Shelf.of(session, own.game_id).shown())
