"""What holds for the practice and the slides of every game."""

import pytest

from facilitation.tables import practice
from games.practice import LEARNER, MOST_SLIDES, Do, Look, Play, Practice
from games.registry import GAMES
from games.rules import Refusal

PRACTISED = [game for game in GAMES.values() if game.practice]


@pytest.mark.parametrize("game", PRACTISED, ids=lambda game: game.id)
def test_a_practice_plays_through_the_real_rules(game):
    positions = practice.positions(game)
    assert isinstance(positions[-1].beat, Look)
    own = [place for place, one in enumerate(positions) if isinstance(one.beat, Do)]
    assert own
    for place in own:
        before, after = positions[place : place + 2]
        assert before.beat.taps
        assert before.beat.seat in (before.seating.seats_of(LEARNER) or (None,))
        assert after.state != before.state


@pytest.mark.parametrize("game", GAMES.values(), ids=lambda game: game.id)
def test_a_game_has_at_most_five_slides_and_each_has_a_picture(game):
    assert len(game.slides) <= MOST_SLIDES == 5
    for slide in game.slides:
        assert "<svg" in practice.picture(game, slide) or "<div" in practice.picture(game, slide)


def test_a_script_that_breaks_the_rules_is_refused():
    game = GAMES["war_game"]
    script = (Play("green", {"type": "rebuild", "card": "raid"}), Look("Done."))
    with pytest.raises(Refusal, match="draw_first"):
        list(Practice(script).positions(game.play, {}, game.seat([LEARNER], {})))


def test_war_game_names_no_goal_and_is_not_mostly_attacks():
    game = GAMES["war_game"]
    cues = [cue for one in practice.seen(game) for cue in practice.orders(one)["cues"]]
    words = " ".join([*(cue["say"] + cue["why"] for cue in cues), *(s.words for s in game.slides)])
    assert not [one for one in ("win", "goal", "aim", "score", "most") if one in words.lower()]
    own = [beat.action["type"] for beat in game.practice.script if isinstance(beat, Do)]
    assert own == ["open", "rebuild", "draw", "attack", "rebuild"]
