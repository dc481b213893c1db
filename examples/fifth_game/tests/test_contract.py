from dataclasses import replace

from disarmament.rules import CHOICES

from games.contract.suite import Contract
from games.contract.table import Table


class TestDisarmament(Contract):
    game_id = "disarmament"
    options = [{}, {"years": 3}]
    settings = [{}, {"years": 8, "computer": "wary"}]

    def conserved(self, state):
        return state.years

    def redraw(self, state, seat, random):
        hidden = {other: random.choice(CHOICES) for other in state.sealed if other != seat}
        return replace(state, sealed=state.sealed | hidden)


def test_arming_alone_pays_most_and_arming_together_least():
    table = Table("disarmament", [1, 2], years=3)
    for north, south in [("disarm", "disarm"), ("arm", "disarm"), ("arm", "arm")]:
        table.do("north", north)
        table.do("south", south)
    assert table.finished
    assert table.game.rules.summary(table.state) == {"schools": {"north": 9, "south": 4}}
