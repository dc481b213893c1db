"""Taking the names of a student who is being erased out of everybody else's words."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from django.dispatch import Signal

from facilitation.classroom.known_names import known_names
from facilitation.models import Entry, Round, Session, Student, Table
from facilitation.plumbing.folding import strict
from facilitation.plumbing.mentions import Finder, Mention, replaced
from facilitation.tables.replay import rebuild
from facilitation.values.log import WITHHELD

#: Sent with `session` and `blot`, inside the erasure, for the words that other apps keep.
name_erased = Signal()


class Blot:
    """Puts a mark in the place of one student's names."""

    def __init__(self, student: Student, session: Session) -> None:
        self._student = student.pk
        self._finder = Finder(known_names(session.students.all(), session.roster))
        self._seated: dict[int | None, set[int]] = defaultdict(set)
        seats = Table.students.through.objects.filter(table__round__session=session)
        for table, one in seats.values_list("table", "student"):
            self._seated[table].add(one)

    def at_table(self, text: str, table: int | None) -> str:
        return self._blotted(text, self._seated[table])

    def about(self, text: str, student: int) -> str:
        """For a teacher's words about one student, in which a shared name means that student."""
        company = [seated for seated in self._seated.values() if student in seated]
        return self._blotted(text, set().union(*company), spared=student)

    def in_wording(self, text: str) -> str:
        """For a title, a prompt or the like: the teacher's words to all, or else our own."""
        return self._blotted(text, (), maybe_ours=True)

    def in_field(self, text: str) -> str:
        """For wording that has a limit. Only a name shorter than the mark could take it past."""
        blotted = self.in_wording(text)
        return blotted if len(blotted) <= len(text) else blotted.replace(WITHHELD, "…")

    def in_settings(self, settings: dict[str, Any]) -> dict[str, Any]:
        """The names in a scenario. Its ids stay, since the log refers to them."""
        if "scenario_name" in settings:
            settings = settings | {"scenario_name": self.in_field(settings["scenario_name"])}
        if not (scenario := settings.get("scenario")):
            return settings
        sheets = {
            sheet: [row | {"name": self.in_field(row["name"])} for row in rows]
            for sheet, rows in scenario.items()
        }
        return settings | {"scenario": sheets}

    def _blotted(
        self, text: str, near: Collection[int], spared: int = 0, maybe_ours: bool = False
    ) -> str:
        def meant(mention: Mention) -> bool:
            """A name that a classmate shares is theirs, except where the erased student sat."""
            shared = any(one > 0 and one != self._student for one in mention.people)
            here = self._student in near and spared not in mention.people
            return self._student in mention.people and mention.likely and (here or not shared)

        mentions = filter(meant, self._finder.find(text, maybe_ours=maybe_ours))
        return replaced(text, mentions, lambda _: WITHHELD)


def take_out(student: Student) -> None:
    """Call it with the session locked, while the student and the class list still have the name."""
    session = Session.objects.get(pk=student.session_id)
    blot = Blot(student, session)
    # Locked first, so that no message slips in behind the search.
    tables = list(Table.objects.select_for_update(of=["self"]).filter(round__session=session))
    entries, rounds = _blot_entries(session, blot), _blot_rounds(session, blot)
    for table in tables:
        if table.pk in entries or table.round_id in rounds:
            rebuild(table)
    _forget_borrowed(student)
    name_erased.send(Student, session=session, blot=blot)
    planned = session.planned
    if "settings" in planned:
        planned = planned | {"settings": blot.in_settings(planned["settings"])}
    student.session.change(
        planned=planned,
        title=blot.in_field(session.title),
        announcement=blot.in_field(session.announcement),
        team_names={team: blot.in_field(name) for team, name in session.team_names.items()},
    )


def _blot_entries(session: Session, blot: Blot) -> set[int]:
    """Returns the tables that changed."""
    changed = []
    for entry in Entry.objects.filter(table__round__session=session).exclude(text=""):
        if (text := blot.at_table(entry.text, entry.table_id)) != entry.text:
            entry.text = text
            changed.append(entry)
    Entry.objects.bulk_update(changed, ["text"], batch_size=100)
    return {entry.table_id for entry in changed}


def _blot_rounds(session: Session, blot: Blot) -> set[int]:
    changed = set()
    for round_ in session.rounds.all():
        if (name := blot.in_field(round_.scenario_name)) != round_.scenario_name:
            Round.objects.filter(pk=round_.pk).update(scenario_name=name)
        if (settings := blot.in_settings(round_.settings)) != round_.settings:
            Round.objects.filter(pk=round_.pk).update(settings=settings)
            changed.add(round_.pk)
    return changed


def _forget_borrowed(student: Student) -> None:
    """A classmate may once have gone by the name, or shared a device with its owner."""
    own = {strict(student.name), strict(student.partner)}
    for other in student.session.students.exclude(pk=student.pk):
        kept = [name for name in other.former_names if strict(name) not in own]
        if kept != other.former_names:
            Student.objects.filter(pk=other.pk).update(former_names=kept)
