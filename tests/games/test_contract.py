"""What must hold for every game. Each game's contract.py gives its options and what is hidden."""

import json
from copy import deepcopy
from dataclasses import replace
from importlib import import_module
from random import Random

import msgspec
import pytest

from games.chance import FreshChance
from games.records import replay, write_record
from games.registry import GAMES
from games.rules import Refusal
from games.seating import Holder
from games.step import Viewer
from games.words import ENGLISH
from tests.fuzz import JUNK
from tests.games.table import Table

HOOKS = {game: import_module(f"tests.games.{game}.contract") for game in GAMES}


def each(name):
    """Every game with every entry of one of its hooks' lists."""
    return [
        pytest.param(game, entry, id=f"{game}-{number}")
        for game, hooks in HOOKS.items()
        for number, entry in enumerate(getattr(hooks, name))
    ]


def random_play(game, options, seed):
    """Each state of a game of random moves, with the record up to there."""
    rules, random = GAMES[game].rules, Random(seed)
    chance, actions = FreshChance(random), []
    state = rules.set_up(options, chance)
    most = getattr(HOOKS[game], "MAX_ACTIONS", None)
    while True:
        yield state, write_record(game, rules.options(state), chance.shuffles, actions)
        if not rules.to_act(state) or len(actions) == most:
            return
        assert len(actions) < 2000, "The game does not end"
        seat = random.choice(sorted(rules.to_act(state)))
        offered = rules.legal_actions(rules.view(state, seat))
        # Giving up at the first chance would leave the late game untested.
        weights = [0.02 if action["type"] == "accept" else 1 for action in offered]
        (action,) = random.choices(offered, weights)
        state, _ = rules.apply(state, seat, action, chance)
        actions.append({"seat": seat, **action})


def some_states(game, options, count):
    states = [state for seed in range(3) for state, _ in random_play(game, options, seed)]
    return [states[0], states[-1], *Random(0).sample(states, min(count, len(states)))]


def spoiled(action, others, random):
    """The action with one field dropped, or filled with junk or with another action's value."""
    key = random.choice(list(action))
    values = [other[key] for other in others if key in other]
    if random.random() < 0.15:
        return {name: value for name, value in action.items() if name != key}
    return action | {key: random.choice(random.choice([JUNK, values or JUNK]))}


def assert_in_words(text):
    assert text.strip()
    assert "%(" not in text


def assert_told_in_words(table):
    for event in table.events:
        stored = replace(event, data=json.loads(json.dumps(event.data)))
        assert_in_words(table.step.describe(stored, table.state, ENGLISH))


@pytest.mark.parametrize(("game", "options"), each("OPTIONS"))
@pytest.mark.parametrize("seed", range(3))
def test_random_play_goes_on_conserves_the_pieces_and_replays(game, options, seed):
    rules, conserved = GAMES[game].rules, HOOKS[game].conserved
    played = list(random_play(game, options, seed))
    for state, _ in played:
        offered = {
            seat for seat in rules.seats(state) if rules.legal_actions(rules.view(state, seat))
        }
        assert offered == rules.to_act(state)
        assert conserved(state) == conserved(played[0][0])
    for state, record in (played[len(played) // 2], played[-1]):
        assert replay(json.loads(json.dumps(record))).state == state


@pytest.mark.parametrize(("game", "options"), each("OPTIONS"))
def test_every_offered_action_applies_and_any_other_is_refused_in_words(game, options):
    rules, random = GAMES[game].rules, Random(0)
    states = some_states(game, options, 25)
    views = [(state, rules.view(state, seat)) for state in states for seat in rules.seats(state)]
    anywhere = [action for _, view in views for action in rules.legal_actions(view)]
    for state, view in views:
        before, offered = deepcopy(state), rules.legal_actions(view)
        for action in offered:
            assert rules.apply(state, view.seat, action, FreshChance(random))[0] != before
        others = random.sample(anywhere, 20)
        near = [
            spoiled(action, others, random) for action in random.choices(offered or others, k=20)
        ]
        for action in (*others, *near):
            try:
                rules.apply(state, view.seat, action, FreshChance(random))
            except Refusal as refusal:
                # In Python, 1.0 and True equal 1.
                assert repr(action) not in map(repr, offered)
                assert_in_words(rules.explain(refusal, ENGLISH))
            else:
                action = HOOKS[game].canonical(action, view)
                # Keys that an action does not use are ignored.
                assert any(all(action.get(key) == one[key] for key in one) for one in offered), (
                    action
                )
        assert state == before


@pytest.mark.parametrize(("game", "options"), each("OPTIONS"))
def test_redrawing_what_a_seat_cannot_see_leaves_its_view_and_its_offer(game, options):
    rules, hooks, random = GAMES[game].rules, HOOKS[game], Random(0)
    changed = False
    for state in some_states(game, options, 30):
        assert rules.legal_actions(rules.view(state, None)) == []
        for seat in (None, *rules.seats(state)):
            redrawn = hooks.redraw(state, seat, random)
            changed |= redrawn != state
            view, other = rules.view(state, seat), rules.view(redrawn, seat)
            assert (other, rules.legal_actions(other)) == (view, rules.legal_actions(view))
    assert changed == getattr(hooks, "HAS_SECRETS", True)


@pytest.mark.parametrize(("game", "settings"), each("SETTINGS"))
def test_a_live_table_of_any_size_ends_is_told_in_words_and_replays(game, settings):
    for size in HOOKS[game].GROUPS:
        table = Table(game, range(1, size + 1), seed=size, **settings)
        step = table.step
        for _ in table.moves():
            assert step.waiting_for(table.state)
            assert sorted(table.seating.students) == list(range(1, size + 1))
            assert_in_words(step.progress(table.view(), ENGLISH))
        assert step.waiting_for(table.state) == frozenset()
        assert_in_words(step.progress(table.view(), ENGLISH))
        assert_told_in_words(table)
        assert table.replayed() == table.game.rules_state(table.state)


@pytest.mark.parametrize(("game", "settings"), each("SETTINGS"))
def test_a_live_move_is_made_once_and_a_spoiled_one_never_crashes(game, settings):
    table, random, earlier = Table(game, [1, 2, 3], **settings), Random(0), []
    step, refused = table.step, 0
    for move in table.moves():
        state, stored = table.state, msgspec.json.encode(table.state)
        assert msgspec.json.decode(stored, type=step.state_type) == state
        context = replace(table.context, chance=FreshChance(random))
        after = step.apply(state, move, context).state
        if move.action["type"] != "choose":
            assert step.moment(after, move.seat) != step.moment(state, move.seat)
        earlier.append(move.action)
        for action in (
            random.choice(earlier),
            *(spoiled(move.action, earlier, random) for _ in range(3)),
        ):
            seat = random.choice([move.seat, move.seat, None, *table.seating.seats])
            try:
                step.apply(state, replace(move, seat=seat, action=action), context)
            except Refusal as refusal:
                assert_in_words(step.explain(refusal, ENGLISH))
                refused += 1
        assert msgspec.json.encode(state) == stored
    assert refused > len(earlier)


@pytest.mark.parametrize(("game", "settings"), each("SETTINGS"))
def test_a_live_seat_and_its_computer_know_only_what_the_seat_may_see(game, settings):
    table, random = Table(game, [1, 2, 3], **settings), Random(0)
    step = table.step
    for move in table.moves():
        for seat in (None, move.seat):
            redrawn = HOOKS[game].redraw_live(table.state, seat, random)
            assert step.view(redrawn, Viewer(seat)) == table.view(seat)
            assert step.moment(redrawn, seat) == step.moment(table.state, seat)


@pytest.mark.parametrize(("game", "settings"), each("SETTINGS"))
def test_the_computer_finishes_the_game_from_every_seat_in_every_style(game, settings):
    for style in GAMES[game].styles:
        for size in HOOKS[game].GROUPS:
            group = range(1, size + 1)
            table = Table(game, group, seed=size, computers=group, style=style, **settings)
            assert {move.by for move in table.moves()} == {"computer"}
            assert table.game.rules.to_act(table.replayed()) == frozenset()


@pytest.mark.parametrize(("game", "settings"), each("SETTINGS"))
def test_a_game_ends_although_students_leave_arrive_and_are_played_for(game, settings):
    for seed in range(getattr(HOOKS[game], "RESEATED_GAMES", 2)):
        table, random = (
            Table(game, [1, 2, 3, 4], seed=seed, computers=[2], **settings),
            Random(seed),
        )
        for _ in range(40):
            seating, student = table.seating, random.randint(1, 6)
            seat = random.choice(list(seating.seats))
            taken = seating.rearranged(seating.seats | {seat: Holder((student,))})
            played_for = seating.with_holder(
                seat, replace(seating.seats[seat], computer=table.style)
            )
            changed = random.choice(
                [seating, taken, played_for, seating.without(student, table.style)]
            )
            table.reseat(changed)
            assert set(table.seating.students) == set(changed.students)
            table.apply(table.next_move())
            if table.finished:
                break
        assert table.play_out().replayed() == table.game.rules_state(table.state)
        assert_told_in_words(table)


@pytest.mark.parametrize(("game", "settings"), each("SETTINGS"))
@pytest.mark.parametrize("moves", [0, 6])
def test_a_stopped_game_is_a_record_that_stops(game, settings, moves):
    table = Table(game, [1, 2], **settings)
    for _ in range(moves):
        table.apply(table.next_move())
    table.absorb(table.step.stop(table.state, table.context))
    assert table.replayed() == table.game.rules_state(table.state)
    assert_told_in_words(table)


@pytest.mark.parametrize(("game", "settings"), each("SETTINGS"))
def test_a_class_of_any_size_is_seated_with_nobody_left_out(game, settings):
    game = GAMES[game]
    settings = game.default_settings() | settings
    for students in range(41):
        sizes = game.table_sizes(students, settings)
        assert sum(sizes) == students
        for size in set(sizes):
            seating = game.seat(range(size), settings)
            assert sorted(seating.students) == list(range(size))
            assert all(holder.students or holder.computer for holder in seating.seats.values())
