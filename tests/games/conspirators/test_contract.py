from games.conspirators.rules import RULES
from games.contract.suite import Contract


class TestConspirators(Contract):
    game_id = "conspirators"
    options = [{}, {"players": 4}, {"players": 4, "play_on": True}]
    settings = [{}, {"players": "4", "play_on": True, "drop": "by_hand"}]
    # Counters that wander at random practically never all find shelter.
    most_actions = 70
    groups = [1, 4]
    has_secrets = False

    def conserved(self, state):
        """Each seat's counters, on the board or still to drop. No two may share a point."""
        seats = state.seats
        to_come = [seats[turn % len(seats)] for turn in range(len(state.taken), 40)]
        return {seat: len(state.counters[seat]) + to_come.count(seat) for seat in seats}

    def redraw(self, state, seat, random):
        return state

    def canonical(self, action, view):
        """Any route is accepted, and one route to each landing is offered."""
        if action["type"] != "move":
            return action
        ends = action["path"][0], action["path"][-1]
        offered = RULES.legal_actions(view)
        return next(
            (move for move in offered if (move["path"][0], move["path"][-1]) == ends), action
        )
