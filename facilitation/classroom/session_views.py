"""A teacher's sessions, and each one's wall and settings."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Count, OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from facilitation.classroom import erasure, membership, posted, sessions
from facilitation.classroom.open_views import game_named
from facilitation.guards.access import session_view, teacher_view
from facilitation.live.pages import screen_page
from facilitation.live.screens import Wall
from facilitation.models import Session, Student, Teacher
from facilitation.plumbing import addresses, language, typed
from facilitation.tables.planned import Planned
from games.registry import GAMES

RETENTION_DAYS = (0, 30, 90, 180, 365)
SESSIONS_A_PAGE = 12


@teacher_view
def home(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    archived = "archived" in request.GET
    students = Student.objects.filter(session=OuterRef("pk")).order_by().values("session")
    listed = (
        Session.objects.taught_by(teacher)
        .filter(archived_at__isnull=not archived)
        .annotate(size=Subquery(students.annotate(size=Count("pk")).values("size")))
        .select_related("owner")
        .prefetch_related("rounds")
    )
    context = {
        "teacher": teacher,
        "page": Paginator(listed, SESSIONS_A_PAGE).get_page(request.GET.get("page")),
        "archived": archived,
        "games": GAMES.values(),
        "retention_days": RETENTION_DAYS,
        "doomed": {days: erasure.unused_for(teacher, days).count() for days in RETENTION_DAYS[1:]},
    }
    return render(request, "facilitation/home.html", context)


@require_POST
@teacher_view
def create(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = posted.NewSession.read(request)
    planned = Planned(game_named(form["game"]))
    return redirect("session", sessions.open_session(teacher, form["title"] or "", planned).pk)


@require_POST
@teacher_view
def retention(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    if (days := posted.Retention.read(request)["days"]) in RETENTION_DAYS:
        teacher.retention_days = days
        teacher.save(update_fields=["retention_days"])
    messages.success(request, _("Saved."))
    return redirect("home")


@session_view
def wall(request: HttpRequest, session: Session) -> HttpResponse:
    origins = addresses.join_origins(request)
    # The laptop may be on another network than last week.
    if session.origin not in origins:
        session.change(origin=origins[0])
    if session.planned and not session.students.exists():
        # The wait for the first student counts from now, if the lesson was prepared earlier.
        session.mark_used()
    screen = Wall(session.pk, language.current(), request.user.pk or 0)
    unreachable = addresses.is_this_computer_only(session.origin)
    return screen_page(request, "facilitation/session.html", screen, unreachable=unreachable)


@session_view
def configure(request: HttpRequest, session: Session) -> HttpResponse:
    origins = addresses.join_origins(request)
    owns = session.owner_id == request.user.pk
    teachers = Teacher.objects.exclude(pk=session.owner_id)
    if request.method != "POST":
        context = {
            "session": session,
            "origins": origins,
            "owns": owns,
            "teachers": teachers,
            "shared_with": set(session.colleagues.all()),
        }
        return render(request, "facilitation/session_settings.html", context)
    form = posted.SessionSettings.read(request)
    title = typed.one_line(form["title"] or "", sessions.TITLE_LENGTH)
    if owns:
        session.colleagues.set(one for one in teachers if str(one.pk) in form["colleagues"])
        if session.school_class:
            shared_with = session.colleagues.values_list("pk", flat=True)
            membership.set_colleagues(session.school_class, shared_with)
    session.change(
        title=title or session.title,
        origin=form["origin"] if form["origin"] in origins else session.origin,
        generated_names=form["generated_names"],
    )
    return redirect("session", session.pk)


@require_POST
@session_view
def archive(request: HttpRequest, session: Session) -> HttpResponse:
    if posted.Switching.read(request)["on"]:
        sessions.archive(session)
    else:
        session.change(archived_at=None)
    return redirect("session", session.pk)


@require_POST
@session_view
def delete(request: HttpRequest, session: Session) -> HttpResponse:
    if session.owner_id != request.user.pk:
        raise PermissionDenied
    erasure.delete_session(session)
    messages.success(request, _("The session has been deleted."))
    return redirect("home")
