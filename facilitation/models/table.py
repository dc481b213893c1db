"""Rounds, their tables, and each table's log."""

from typing import Any

import msgspec
from django.db import models
from django.utils import timezone

from facilitation.fields import OrderedJSONField
from facilitation.models.session import Session
from facilitation.models.student import Student
from facilitation.plumbing.limits import Limit
from facilitation.values.log import Line
from facilitation.values.modes import Mode
from games.game import Game
from games.registry import GAMES
from games.words import N_


class Round(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    game_id = models.CharField(max_length=40)
    #: A scenario is copied in whole, so that editing it later changes no table.
    settings = OrderedJSONField(default=dict, blank=True)
    #: The `Mode` in which it was started.
    mode = models.CharField(max_length=12, default=Mode.OWN.value)
    #: A round of reading has no tables: it is all debrief.
    reading = models.BooleanField(default=False)
    #: The teacher has called the class to the debrief.
    debriefing = models.BooleanField(default=False)
    #: What the scenario in `settings` was called when the round began.
    scenario_name = models.CharField(max_length=80, blank=True)
    #: It began with no real student at its tables.
    rehearsal = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["session", "number"], name="round_number")]

    def __str__(self) -> str:
        return f"{self.number}: {self.game_id}"

    @property
    def game(self) -> Game:
        return GAMES[self.game_id]

    @property
    def offers_rematch(self) -> bool:
        return bool(self.game.rematch_label) and not self.debriefing and self.mode != Mode.PAPER


class Table(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="tables")
    #: A group's next game is a new table with the same number.
    number = models.PositiveSmallIntegerField()
    follows = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="rematch"
    )
    #: Everyone who has ever sat or watched here.
    students = models.ManyToManyField(Student, related_name="tables", blank=True)
    #: The number of the newest entry, and what the log up to it adds up to.
    seq = models.PositiveIntegerField(default=0)
    snapshot = models.TextField(blank=True)
    over = models.BooleanField(default=False)
    moved_at = models.DateTimeField(default=timezone.now)
    #: When the step's time limit runs out.
    deadline = models.DateTimeField(null=True, blank=True)
    #: When the clock should next look here, for the deadline or a computer's move.
    due_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["round_id", "number", "pk"]
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="table_due"
            )
        ]

    def __str__(self) -> str:
        return f"table {self.number}"


#: Students add tables too, by playing again.
MOST_TABLES = Limit(
    Table, ("round_id",), 1000, N_("A round can have %(most)s games. Ask your teacher to go on.")
)


class Entry(models.Model):
    """A `Line` as it is stored. Only erasing, hiding, undoing and merging students change it."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="entries", db_index=False)
    seq = models.PositiveIntegerField()
    client_id = models.CharField(max_length=64)
    at = models.DateTimeField()
    kind = models.CharField(max_length=12)
    student = models.ForeignKey(Student, models.SET_NULL, null=True, blank=True)
    data = OrderedJSONField()
    #: All that was typed, kept apart so that it can be searched, hidden and erased.
    text = models.TextField(blank=True)
    #: Whether it says anything. A card put face down does not.
    told = models.BooleanField()
    hidden = models.BooleanField(default=False)
    flagged = models.BooleanField(default=False)

    class Meta:
        ordering = ["table_id", "seq"]
        constraints = [
            models.UniqueConstraint(fields=["table", "seq"], name="entry_order"),
            models.UniqueConstraint(fields=["table", "client_id"], name="entry_once"),
        ]

    def __str__(self) -> str:
        return f"{self.seq}: {self.kind}"

    @classmethod
    def of(cls, line: Line, table: int, client_id: str) -> "Entry":
        return cls(table_id=table, client_id=client_id, **cls.columns(line))

    @staticmethod
    def columns(line: Line) -> dict[str, Any]:
        data = msgspec.to_builtins(line)
        deed = data["deed"]
        for column in ("seq", "at", "hidden", "flagged"):
            data.pop(column, None)
        deed.pop("text", None)
        return {
            "seq": line.seq,
            "at": line.at,
            "kind": deed.pop("kind"),
            "student_id": line.deed.student,
            "data": data,
            "text": line.deed.text,
            "told": line.told,
        }

    @property
    def line(self) -> Line:
        whole: dict[str, Any] = {
            **self.data,
            "deed": {**self.data["deed"], "kind": self.kind, "text": self.text},
            "seq": self.seq,
            "at": self.at,
            "hidden": self.hidden,
            "flagged": self.flagged,
        }
        return msgspec.convert(whole, Line)
