"""Which sessions cannot hold a word, so that a search need not read them.

A session is indexed while nobody is using the server, so no move pays for it. One that has been
used since is simply read. The index only rules out: `matching` still decides what is a hit.
"""

import asyncio
import zlib
from collections.abc import Iterable
from datetime import timedelta

from django.db import connection, connections, transaction
from django.db.models import F, Max, Q, QuerySet
from django.utils import timezone

from debrief.models import Answer, IndexedSession
from facilitation.live import database
from facilitation.models import Entry, Round, Session, Table
from facilitation.plumbing import scrubbing
from facilitation.plumbing.folding import skeletons

#: Longer than `Session.mark_used` waits, so that any later use changes `active_at`.
_QUIET = timedelta(minutes=10)
_FRAGMENT_LENGTHS = range(2, 6)
#: So few that a key stands for many fragments, and spells none.
_KEYS = 2**20
#: What SQLite rewrites at a time, while moves wait.
_MERGED_PAGES = 200


def keys_of(texts: Iterable[str]) -> set[str]:
    """A text has all the keys of any phrase that matches in it.

    They are stored, so a change here or in the folding needs a migration that empties the index.
    """
    fragments = {
        word[at : at + length]
        for word in set(skeletons(" ".join(texts)))
        for length in _FRAGMENT_LENGTHS
        for at in range(len(word) - length + 1)
    }
    return {f"{zlib.crc32(fragment.encode()) % _KEYS:x}" for fragment in fragments}


def may_hold(sessions: QuerySet[Session], terms: Iterable[str]) -> QuerySet[Session]:
    if not (keys := keys_of(terms)):
        return sessions
    found = Q(pk__in=_having(keys)) | Q(pk__in=_outdated().values("session"))
    return sessions.filter(found | Q(indexed=None))


def _having(keys: set[str]) -> list[int]:
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("SELECT rowid FROM debrief_keys(%s)", [" ".join(keys)])
            return [session for (session,) in cursor]
    with transaction.atomic(), connection.cursor() as cursor:
        # The planner takes the table for a small one, since the keys are stored outside it.
        cursor.execute("SET LOCAL enable_seqscan = off")
        cursor.execute(
            "SELECT session_id FROM debrief_indexedsession WHERE string_to_array(keys, ' ') @> %s",
            [list(keys)],
        )
        return [session for (session,) in cursor]


def _outdated() -> QuerySet[IndexedSession]:
    """Moves do not change `active_at`. They are told by being newer than all that is indexed."""
    newest = IndexedSession.objects.aggregate(entry=Max("last_entry"))["entry"]
    if newest is None:
        return IndexedSession.objects.none()
    moved = Table.objects.filter(pk__in=Entry.objects.filter(pk__gt=newest).values("table"))
    used = ~Q(used_at=F("session__active_at"))
    return IndexedSession.objects.filter(used | Q(session__in=moved.values("round__session")))


async def keep_up() -> None:
    while await database.read(_is_quiet):
        await database.write(drop_outdated)
        if not (indexed := await database.read(gather_next)):
            return
        await database.write(store, indexed)
        await asyncio.sleep(0.1)


def _is_quiet() -> bool:
    since = timezone.now() - _QUIET
    moved_at = Entry.objects.order_by("pk").values_list("at", flat=True).last()
    used = Session.objects.filter(active_at__gt=since).exists()
    return not (used or (moved_at and moved_at > since))


def drop_outdated() -> None:
    if outdated := list(_outdated().values_list("pk", flat=True)):
        IndexedSession.objects.filter(pk__in=outdated).delete()
        transaction.on_commit(scrubbing.scrub)


def gather_next() -> IndexedSession | None:
    session = Session.objects.filter(indexed=None).order_by("-active_at").first()
    if session is None or session.active_at > timezone.now() - _QUIET:
        return None
    # Read first, so that a line which comes meanwhile is newer.
    last_entry = _last_entry(session)
    entries = Entry.objects.filter(table__round__session=session)
    answers = Answer.objects.filter(round__session=session).values_list("text", "choice_label")
    texts = {*entries.exclude(text="").values_list("text", flat=True), *map(" ".join, answers)}
    texts.update(session.class_opinions.values_list("words", flat=True))
    keys = " ".join(sorted(keys_of(texts)))
    return IndexedSession(
        session=session, used_at=session.active_at, last_entry=last_entry, keys=keys
    )


def _last_entry(session: Session) -> int:
    entries = Entry.objects.filter(table__round__session=session)
    return entries.aggregate(last=Max("pk"))["last"] or 0


@transaction.atomic
def store(indexed: IndexedSession) -> None:
    """Not if the session has changed since it was read: a word may have been erased."""
    read = indexed.session
    # Erasing a member changes only `version`, and an answer only `active_at`.
    unchanged = Session.objects.filter(pk=read.pk, active_at=indexed.used_at, version=read.version)
    if unchanged.select_for_update(no_key=True) and _last_entry(read) == indexed.last_entry:
        # The new row raises the mark by which moves in other sessions are told.
        drop_outdated()
        IndexedSession.objects.bulk_create([indexed], ignore_conflicts=True)


def forget(session: Session | int, **_: object) -> None:
    IndexedSession.objects.filter(session=session).delete()


def forget_round(instance: Round, **_: object) -> None:
    forget(instance.session_id)


def sweep() -> bool:
    """FTS5 only notes a deletion, until its segments are merged. True while more is to be done."""
    with connection.cursor() as cursor:
        before = connection.connection.total_changes
        cursor.execute(
            "INSERT INTO debrief_keys(debrief_keys, rank) VALUES ('merge', %s)", [-_MERGED_PAGES]
        )
        return bool(connection.connection.total_changes - before > 1)


def leave_out(using: str, **_: object) -> None:
    """Of a backup. It is made again after a restore."""
    rows = IndexedSession.objects.using(using)
    # Emptied first, which spares the trigger taking out each key by itself.
    rows.update(keys="")
    rows.delete()
    with connections[using].cursor() as cursor:
        cursor.execute("INSERT INTO debrief_keys(debrief_keys) VALUES ('delete-all')")
