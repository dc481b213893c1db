"""What must hold for every game. A game's tests subclass `Contract`, and pytest runs the rest."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from random import Random
from typing import Any

import msgspec

from games.chance import FreshChance
from games.contract.table import Table
from games.game import Game
from games.records import replay, write_record
from games.registry import GAMES
from games.rules import Action, Options, Refusal, Seat
from games.seating import Holder
from games.step import Settings, Viewer
from games.words import ENGLISH

JUNK: list[Any] = [
    None,
    True,
    0,
    -1,
    1.0,
    10**30,
    "",
    "%s",
    "\ud800",
    [],
    [[]],
    ["nowhere", 1],
    {},
    {"a": 1},
]


def _spoiled(action: Action, others: Sequence[Action], random: Random) -> Action:
    """The action with one field dropped, or filled with junk or with another action's value."""
    key = random.choice(list(action))
    values = [other[key] for other in others if key in other]
    if random.random() < 0.15:
        return {name: value for name, value in action.items() if name != key}
    return action | {key: random.choice(random.choice([JUNK, values or JUNK]))}


def _assert_in_words(text: str) -> None:
    assert text.strip()
    assert "%(" not in text


def _assert_told_in_words(table: Table) -> None:
    for event in table.events:
        stored = replace(event, data=json.loads(json.dumps(event.data)))
        _assert_in_words(table.step.describe(stored, table.view(), ENGLISH))


class Contract(ABC):
    game_id: str
    #: The rules are tried with each of `options`, and a live table with each of `settings`.
    options: Sequence[Options] = ({},)
    settings: Sequence[Settings] = ({},)
    #: The sizes of the groups that are played with.
    groups: Sequence[int] = (1, 2, 3)
    has_secrets = True
    #: For a game that random moves practically never end.
    most_actions: int | None = None
    reseated_games = 2

    @abstractmethod
    def conserved(self, state: Any) -> object:
        """What no move may change, such as the cards in all hands and piles together."""

    @abstractmethod
    def redraw(self, state: Any, seat: Seat | None, random: Random) -> Any:
        """A state of the rules, with all that the seat cannot see dealt again."""

    def redraw_live(self, state: Any, seat: Seat | None, random: Random) -> Any:
        """The same for a state of the live step."""
        return self.redraw(state, seat, random)

    def canonical(self, action: Action, view: Any) -> Action:
        """An accepted action, spelled as `legal_actions` offers it."""
        return action

    @property
    def game(self) -> Game:
        return GAMES[self.game_id]

    def pytest_generate_tests(self, metafunc: Any) -> None:
        cases = {
            "options": self.options,
            "settings": self.settings,
            "seed": [0, 1, 2],
            "moves": [0, 6],
        }
        for name, values in cases.items():
            if name in metafunc.fixturenames:
                metafunc.parametrize(name, values)

    def _random_play(self, options: Options, seed: int) -> Iterator[tuple[Any, dict[str, Any]]]:
        """Each state of a game of random moves, with the record up to there."""
        rules, random = self.game.rules, Random(seed)
        chance = FreshChance(random)
        actions: list[Action] = []
        state = rules.set_up(options, chance)
        while True:
            yield state, write_record(self.game_id, rules.options(state), chance.shuffles, actions)
            if not rules.to_act(state) or len(actions) == self.most_actions:
                return
            assert len(actions) < 2000, "The game does not end"
            seat = random.choice(sorted(rules.to_act(state)))
            offered = rules.legal_actions(rules.view(state, seat))
            # Giving up at the first chance would leave the late game untested.
            weights = [0.02 if action["type"] == "accept" else 1 for action in offered]
            (action,) = random.choices(offered, weights)
            state, _ = rules.apply(state, seat, action, chance)
            actions.append({"seat": seat, **action})

    def _some_states(self, options: Options, count: int) -> list[Any]:
        states = [state for seed in range(3) for state, _ in self._random_play(options, seed)]
        return [states[0], states[-1], *Random(0).sample(states, min(count, len(states)))]

    def test_random_play_goes_on_conserves_the_pieces_and_replays(
        self, options: Options, seed: int
    ) -> None:
        rules, conserved = self.game.rules, self.conserved
        played = list(self._random_play(options, seed))
        for state, _ in played:
            offered = {
                seat for seat in rules.seats(state) if rules.legal_actions(rules.view(state, seat))
            }
            assert offered == rules.to_act(state)
            assert conserved(state) == conserved(played[0][0])
        for state, record in (played[len(played) // 2], played[-1]):
            assert replay(json.loads(json.dumps(record))).state == state

    def test_every_offered_action_applies_and_any_other_is_refused_in_words(
        self, options: Options
    ) -> None:
        rules, random = self.game.rules, Random(0)
        states = self._some_states(options, 25)
        views = [
            (state, rules.view(state, seat)) for state in states for seat in rules.seats(state)
        ]
        anywhere = [action for _, view in views for action in rules.legal_actions(view)]
        for state, view in views:
            before, offered = deepcopy(state), rules.legal_actions(view)
            for action in offered:
                assert rules.apply(state, view.seat, action, FreshChance(random))[0] != before
            others = random.sample(anywhere, 20)
            near = [
                _spoiled(action, others, random)
                for action in random.choices(offered or others, k=20)
            ]
            for action in (*others, *near):
                try:
                    rules.apply(state, view.seat, action, FreshChance(random))
                except Refusal as refusal:
                    # In Python, 1.0 and True equal 1.
                    assert repr(action) not in map(repr, offered)
                    _assert_in_words(rules.explain(refusal, ENGLISH))
                else:
                    action = self.canonical(action, view)
                    # Keys that an action does not use are ignored.
                    assert any(
                        all(action.get(key) == one[key] for key in one) for one in offered
                    ), action
            assert state == before

    def test_redrawing_what_a_seat_cannot_see_leaves_its_view_and_its_offer(
        self, options: Options
    ) -> None:
        rules, random = self.game.rules, Random(0)
        changed = False
        for state in self._some_states(options, 30):
            assert rules.legal_actions(rules.view(state, None)) == []
            for seat in (None, *rules.seats(state)):
                redrawn = self.redraw(state, seat, random)
                changed |= redrawn != state
                view, other = rules.view(state, seat), rules.view(redrawn, seat)
                assert (other, rules.legal_actions(other)) == (view, rules.legal_actions(view))
        assert changed == self.has_secrets

    def test_a_live_table_of_any_size_ends_is_told_in_words_and_replays(
        self, settings: Settings
    ) -> None:
        for size in self.groups:
            table = Table(self.game_id, range(1, size + 1), seed=size, **settings)
            step = table.step
            for _ in table.moves():
                assert step.waiting_for(table.state)
                assert sorted(table.seating.students) == list(range(1, size + 1))
                _assert_in_words(step.progress(table.view(), ENGLISH))
            assert step.waiting_for(table.state) == frozenset()
            _assert_in_words(step.progress(table.view(), ENGLISH))
            _assert_told_in_words(table)
            assert table.replayed() == table.game.rules_state(table.state)

    def test_a_live_move_is_made_once_and_a_spoiled_one_never_crashes(
        self, settings: Settings
    ) -> None:
        table, random = Table(self.game_id, [1, 2, 3], **settings), Random(0)
        earlier: list[Action] = []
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
                *(_spoiled(move.action, earlier, random) for _ in range(3)),
            ):
                seat = random.choice([move.seat, move.seat, None, *table.seating.seats])
                try:
                    step.apply(state, replace(move, seat=seat, action=action), context)
                except Refusal as refusal:
                    _assert_in_words(step.explain(refusal, ENGLISH))
                    refused += 1
            assert msgspec.json.encode(state) == stored
        assert refused > len(earlier)

    def test_a_live_seat_and_its_computer_know_only_what_the_seat_may_see(
        self, settings: Settings
    ) -> None:
        table, random = Table(self.game_id, [1, 2, 3], **settings), Random(0)
        step = table.step
        for move in table.moves():
            for seat in (None, move.seat):
                redrawn = self.redraw_live(table.state, seat, random)
                assert step.view(redrawn, Viewer(seat)) == table.view(seat)
                assert step.moment(redrawn, seat) == step.moment(table.state, seat)

    def test_the_computer_finishes_the_game_from_every_seat_in_every_style(
        self, settings: Settings
    ) -> None:
        for style in self.game.styles:
            for size in self.groups:
                group = range(1, size + 1)
                table = Table(
                    self.game_id, group, seed=size, computers=group, style=style, **settings
                )
                assert {move.by for move in table.moves()} == {"computer"}
                assert table.game.rules.to_act(table.replayed()) == frozenset()

    def test_a_game_ends_although_students_leave_arrive_and_are_played_for(
        self, settings: Settings
    ) -> None:
        for seed in range(self.reseated_games):
            table, random = (
                Table(self.game_id, [1, 2, 3, 4], seed=seed, computers=[2], **settings),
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
            _assert_told_in_words(table)

    def test_a_stopped_game_is_a_record_that_stops(self, settings: Settings, moves: int) -> None:
        table = Table(self.game_id, [1, 2], **settings)
        for _ in range(moves):
            table.apply(table.next_move())
        table.absorb(table.step.stop(table.state, table.context))
        assert table.replayed() == table.game.rules_state(table.state)
        _assert_told_in_words(table)

    def test_a_class_of_any_size_is_seated_with_nobody_left_out(self, settings: Settings) -> None:
        game = self.game
        settings = {**game.default_settings(), **settings}
        for students in range(41):
            sizes = game.table_sizes(students, settings)
            assert sum(sizes) == students
            for size in set(sizes):
                seating = game.seat(range(size), settings)
                assert sorted(seating.students) == list(range(size))
                assert all(holder.students or holder.computer for holder in seating.seats.values())
