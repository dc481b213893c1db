"""A session's transcripts, by table and by student."""

from collections import Counter, defaultdict
from itertools import islice

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from debrief.models import Answer, Highlight, Reflection
from debrief.reflection import hands, opinion
from debrief.review import story
from debrief.review.forms import ReplayForm
from debrief.review.sittings import Sittings
from facilitation.guards.access import member_view, session_view, table_view
from facilitation.models import Entry, Session, Student, Table
from facilitation.tables.replay import replay
from facilitation.tables.scene import Scene
from facilitation.tables.sitters import Names

#: How much of the log stands beside the board in a replay.
REPLAY_LINES = 12
ROUNDS_A_PAGE = 4


def _highlighted(session_id: int) -> dict[str, set[int]]:
    marks = list(Highlight.objects.filter(session=session_id).values_list("entry", "answer"))
    return {"entry": {entry for entry, _ in marks}, "answer": {answer for _, answer in marks}}


@session_view
def overview(request: HttpRequest, session: Session, formats: object = None) -> HttpResponse:
    students = list(session.students.all())
    names = Names.of(students, session)
    page = Paginator(session.rounds.reverse(), ROUNDS_A_PAGE).get_page(request.GET.get("page"))
    rounds = list(page)[::-1]
    tables = defaultdict(list)
    for table in Table.objects.filter(round__in=rounds).select_related("round"):
        tables[table.round_id].append((table, Scene.of(table, names)))
    answers = Answer.objects.given().filter(round__in=rounds).order_by()
    finished = Reflection.objects.filter(round__in=rounds).exclude(finished_at=None)
    context = {
        "session": session,
        "page": page,
        "rounds": rounds,
        "tables": tables,
        "students": students,
        "answered": Counter(answers.values_list("student", "round")),
        "finished": set(finished.values_list("student", "round")),
        "sittings": Sittings(list(tables)),
        "formats": formats or {},
        "hands": hands.told(session),
    }
    return render(request, "debrief/review/overview.html", context)


@table_view
def transcript(request: HttpRequest, table: Table) -> HttpResponse:
    session, students = table.round.session, list(table.students.all())
    scene = Scene.of(table, Names.of(students, session))
    passages = story.passages(table.entries.filter(told=True), scene)
    highlighted = _highlighted(session.pk)
    later = Q(number=table.number, pk__gt=table.pk) | Q(number__gt=table.number)
    context = {
        "session": session,
        "table": table,
        "table_name": Sittings([table.round_id]).name(table.pk),
        "scene": scene,
        "key_moments": [passage for passage in passages if passage.key],
        "runs": story.runs(passages, highlighted["entry"]),
        "students": students,
        "answers": list(Answer.objects.given().filter(table=table)),
        "highlighted": highlighted,
        "notes": table.notes.all(),
        "hands": hands.told(session) if table.round.mode == "projector" else [],
        "following": table.round.tables.filter(later).first(),
    }
    return render(request, "debrief/review/transcript.html", context)


@table_view
def replay_table(request: HttpRequest, table: Table) -> HttpResponse:
    """`?at=` is the number of a line of the log. Hands stay shut while the game is running."""
    now = Scene.of(table, Names.of(table.students.all(), table.round.session))
    entries = list(table.entries.all())
    form = ReplayForm(request.GET)
    at = min((form.is_valid() and form.cleaned_data["at"]) or 1, len(entries))
    [(_, snapshot)] = islice(replay(table.round, (entry.line for entry in entries)), at - 1, at)
    stops = [entry.seq for entry in entries if entry.told]
    scene = Scene(snapshot, now.settings, now.names)
    context = {
        "session": table.round.session,
        "table": table,
        "table_name": Sittings([table.round_id]).name(table.pk),
        "at": at,
        "last": len(entries),
        "before": max((seq for seq in stops if seq < at), default=None),
        "after": min((seq for seq in stops if seq > at), default=None),
        "revealed": now.snapshot.game_over,
        "board": scene.board(revealed=now.snapshot.game_over),
        "passages": story.passages([one for one in entries[:at] if one.told][-REPLAY_LINES:], now),
    }
    return render(request, "debrief/review/replay.html", context)


@member_view
def student(request: HttpRequest, student: Student) -> HttpResponse:
    session = student.session
    names = Names.of(session.students.all(), session)
    own = defaultdict(list)
    for entry in Entry.objects.filter(student=student, told=True):
        own[entry.table_id].append(entry)
    highlighted = _highlighted(session.pk)
    tables = [
        (
            table,
            story.runs(story.passages(own[table.pk], Scene.of(table, names)), highlighted["entry"]),
        )
        for table in student.tables.select_related("round")
    ]
    context = {
        "session": session,
        "student": student,
        "rounds": session.rounds.all(),
        "tables": tables,
        "sittings": Sittings({table.round_id for table, _ in tables}),
        "answers": list(student.answers.given()),
        "opinions": opinion.in_words(student.opinions.all()),
        "highlighted": highlighted,
        "notes": student.notes.all(),
        "following": session.students.filter(pk__gt=student.pk).first(),
    }
    return render(request, "debrief/review/student.html", context)
