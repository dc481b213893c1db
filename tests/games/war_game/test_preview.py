"""The device foresees an attack by itself, so its sums are held to the rule's."""

import json
from dataclasses import replace
from itertools import combinations, product

from games.war_game import violence
from games.war_game.scenario import CHIPS, DEFAULT, DOMESTIC, SEATS, Card
from games.war_game.state import count_chips, drowned
from tests.games.war_game.kit import played
from tests.server import ROOT

FORESEE_ALL = """async ([source, attacks]) => {
  const { foresee } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  return JSON.stringify(JSON.parse(attacks).map((attack) => foresee(...attack)));
}"""
#: Beside the game's own, cards that a teacher might write.
CARDS = (
    *DEFAULT.cards,
    Card("march", "March", DOMESTIC, moves=2, reach=2),
    Card("storm", "Storm", DOMESTIC, moves=1, removes=4, loses=3, reach=2),
    Card("mutiny", "Mutiny", DOMESTIC, loses=2, reach=3),
)


def positions():

    for turns in (0, 7, 24):
        yield (view := played("always", "always", turns=turns))
    for spare in (0, 1):
        first, *rest = view.board
        ruined = replace(first, chips=first.chips + view.spare_chips - spare)
        yield replace(view, board=(ruined, *rest))


def lands(board):
    return [
        {"green": one.green, "blue": one.blue, "chip": one.chips, "flag": one.flag or ""}
        for one in board
    ]


def test_the_preview_agrees_with_the_attack_rule(browser):
    attacks, expected = [], []
    for view, seat, card in product(positions(), SEATS, CARDS):
        for source, places, most in view.openings(seat, card):
            for count in range(1, most + 1):
                for targets in combinations(places, count):
                    after = violence.strike(view.board, seat, card, targets, source)
                    before, lake = (drowned(DEFAULT, one) for one in (view.board, after))
                    effect = [card.moves, card.removes, card.loses]
                    attacks.append(
                        [lands(view.board), seat, effect, targets, source, view.spare_chips]
                    )
                    expected.append(
                        {
                            "after": lands(after),
                            "lost": {one: lake[one] - before[one] for one in SEATS},
                            "chips": count_chips(after) - view.chips,
                        }
                    )
    assert {attack[-1] for attack in attacks} > {0, 1, CHIPS}
    assert {one["chips"] for one in expected} == {0, 1, 2, 3}

    page = browser.new_page()
    script = (ROOT / "static/games/war_game/preview.js").read_text(encoding="utf-8")
    foreseen = json.loads(page.evaluate(FORESEE_ALL, [script, json.dumps(attacks)]))
    page.close()
    for attack, found, wanted in zip(attacks, foreseen, expected, strict=True):
        assert found == wanted, attack
