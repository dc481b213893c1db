"""A ready plan's timings and briefing for what a room has. They were not tried in a class."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext
from msgspec.structs import replace

from debrief.declarations.plan import Plan, Timing
from debrief.declarations.registry import DEBRIEFS
from debrief.declarations.usual import CLOSE, JOIN
from facilitation.values.modes import Mode
from games.words import N_


@dataclass(frozen=True)
class _Room:
    """Each timing holds the minutes to add, which make 0 together, and any new activity."""

    briefing: str
    opening: Timing
    play: Timing
    reflection: Timing
    discussion: Timing


_ROOMS = {
    Mode.SHARED: _Room(
        N_(
            "Your table has one device. Pass it on when it shows a name, and look away while "
            "somebody else has it."
        ),
        opening=Timing(0, N_("Each table joins on one device and names its members.")),
        play=Timing(-2, ""),
        reflection=Timing(
            5, N_("Students reflect in turn on the device. Give those who wait the worksheet.")
        ),
        discussion=Timing(-3, ""),
    ),
    Mode.PROJECTOR: _Room(
        N_(
            "We play as teams on one board. Agree on your team’s move and say it aloud, and I "
            "will enter it."
        ),
        opening=Timing(-1, N_("Form the teams. Take the class’s opinion by a show of hands.")),
        play=Timing(1, N_("The teams play on one board, and you enter their moves.")),
        reflection=Timing(0, N_("Talk through the sources and the prompts on the slides.")),
        discussion=Timing(0, N_("Discuss the game’s slides with the class.")),
    ),
    Mode.PAPER: _Room(
        N_(
            "You play on paper, and the rules are in your kit. When your game ends, leave "
            "everything as it is and fill in your table’s result."
        ),
        opening=Timing(1, N_("Hand out the kits. Take the class’s opinion by a show of hands.")),
        play=Timing(2, N_("Groups play on paper, and fill in their table’s result.")),
        reflection=Timing(-2, N_("Students fill in their worksheets while you enter the results.")),
        discussion=Timing(-1, N_("Compare the tables on the projector.")),
    ),
}


def adapts(plan: Plan) -> bool:
    """A teacher's own plan stays as they wrote it, and so does one of an unusual shape."""
    timings = plan.timings
    return plan.shipped and len(timings) >= 6 and (timings[0], timings[-1]) == (JOIN, CLOSE)


def debrief_minutes(plan: Plan, mode: Mode) -> int:
    """All that follows the play."""
    if mode not in _ROOMS or not adapts(plan) or plan.reading:
        return plan.debrief_minutes
    room = _ROOMS[mode]
    return plan.debrief_minutes + room.reflection.minutes + room.discussion.minutes


def worded_for(plan: Plan, mode: Mode) -> Plan:
    """In the reader's language. The lesson keeps its length."""
    if mode not in _ROOMS or not adapts(plan):
        return plan.worded()
    room, own = _ROOMS[mode], DEBRIEFS[plan.game_id].rewordings.get(mode, {})
    opening, briefing, play, *talks, reflection, discussion, close = plan.timings
    if plan.reading:
        timings = _without_play(plan, room, mode)
    else:
        timings = (
            _changed(opening, room.opening, own),
            briefing,
            _changed(play, room.play, own),
            *(_changed(one, Timing(0, ""), own) for one in talks),
            _changed(reflection, room.reflection, own),
            _changed(discussion, room.discussion, own),
            close,
        )
    worded = replace(plan, timings=timings, briefing=own.get(plan.briefing, plan.briefing)).worded()
    if plan.reading:
        return worded
    return replace(worded, briefing=f"{worded.briefing}\n\n{gettext(room.briefing)}")


def _changed(usual: Timing, change: Timing, own: Mapping[str, str]) -> Timing:
    activity = own.get(usual.activity) or change.activity or usual.activity
    return Timing(usual.minutes + change.minutes, activity)


def _without_play(plan: Plan, room: _Room, mode: Mode) -> tuple[Timing, ...]:
    opening, *between, reading, discussion, close = plan.timings
    hands = N_("Take the class’s opinion by a show of hands.")
    sheets = N_("Students read the sources on their worksheets, and reflect.")
    return (
        replace(opening, activity=room.opening.activity if mode.needs_joining else hands),
        *between,
        replace(reading, activity=sheets if mode == Mode.PAPER else room.reflection.activity),
        discussion,
        close,
    )
