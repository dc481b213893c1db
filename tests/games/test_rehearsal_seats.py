"""Computer students and people at the same tables, through the classroom's own services."""

from random import Random

import pytest

from facilitation.classroom import rehearsal, seats
from facilitation.tables import rounds
from games.seating import Holder
from tests.lesson import enrol, now, start, step

QUICK = {
    "war_game": {},
    "amoc": {"hearing": False},
    "peace_conference": {"length": "custom", "track": 5, "pair": 2, "triple": 2, "all": 2},
    "conspirators": {},
}


def finish(table):
    """The people's moves and the computer's, until the game is over."""
    random = Random(0)
    while True:
        rehearsal.play_out(table.round)
        if now(table).game_over:
            return
        assert step(table, random), "Nobody can move"


@pytest.mark.parametrize("game", QUICK)
@pytest.mark.slow
def test_a_game_ends_after_a_person_leaves_and_computer_students_are_moved(session, game):
    people, computers = enrol(session, "Ada", "Ben"), enrol(session, "C", "D", is_computer=True)
    (table,) = start(session, game, [*people, *computers], **QUICK[game])
    step(table)
    seats.leave(people[1])
    for seat, student in zip(now(table).seating.seats, (computers[1], computers[0]), strict=False):
        seats.give(table, seat, student, team=True)
        seats.let_computer_play(table, seat, plays=False)
    played_by_people = {
        one for holder in now(table).seating.seats.values() for one in holder.players
    }
    assert played_by_people <= {people[0].pk}
    finish(table)


def test_a_computer_student_in_a_persons_team_watches_and_holds_up_no_hearing(session):
    people = enrol(session, *"ABCDEFG")
    (computer,) = enrol(session, "H", is_computer=True)
    (table,) = start(session, "amoc", [*people, computer], hearing=False)
    seating = now(table).seating
    assert (seating.seats["panel6"], seating.observers) == (Holder((people[6].pk,)), (computer.pk,))
    finish(table)


def test_a_rematch_is_without_those_who_have_left(session):
    ada, ben, cem = enrol(session, "Ada", "Ben", "Cem")
    (table,) = start(session, "amoc", [ada, ben, cem], hearing=False)
    finish(table)
    seats.leave(cem)
    rounds.rematch(ada, table.pk)
    assert sorted(now(table.rematch).seating.students) == [ada.pk, ben.pk]
