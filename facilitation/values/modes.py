"""What a room has. A mode decides who holds the seats, and nothing else."""

from enum import StrEnum


class Mode(StrEnum):
    #: A device for each student.
    OWN = "own"
    #: One device a table, passed round.
    SHARED = "shared"
    #: Only the teacher's computer.
    PROJECTOR = "projector"
    #: The games are played on paper, and their results entered.
    PAPER = "paper"

    @property
    def needs_joining(self) -> bool:
        return self in JOINED


#: Only in these is it known who took part.
JOINED = (Mode.OWN, Mode.SHARED)
