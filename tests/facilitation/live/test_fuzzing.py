"""Real moves of every game, bent at random from a fixed seed, over a real socket."""

import json
from random import Random

import pytest

from games.registry import GAMES
from tests.devices import Student, Teacher
from tests.faults.kit import assert_sound
from tests.server import Server

ODD_VALUES = [
    *(None, True, False, 0, -1, 1, 7, 2**31, 2**63, 10**40, 0.5, 1e308),
    *(
        "",
        " ",
        "0",
        "green",
        "\x00",
        "\ud83d",
        "\u202e",
        "%s %(x)s {x}",
        "<script>",
        "__class__",
        "x" * 3000,
    ),
    *([], {}, [[]], [None], [0, 0], ["", ""], {"type": None}, {"type": []}, {"": {}}),
]
MOVES, TRIES_A_MOVE = 40, 12


def bent(value, random, seen):
    """The value with one of its parts replaced, left out or repeated."""
    if not value or not isinstance(value, dict | list) or random.random() < 0.1:
        return random.choice(random.choice([ODD_VALUES, seen]))
    copy = value.copy()
    key = random.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    luck = random.random()
    if luck < 0.15:
        del copy[key]
    elif luck < 0.3 and isinstance(copy, list):
        copy.append(copy[key])
    else:
        copy[key] = bent(copy[key], random, seen)
    return copy


def garbled(message, random, seen):
    luck = random.random()
    if luck < 0.6:
        return json.dumps({**message, "action": bent(message["action"], random, seen)})
    if luck < 0.85:
        return json.dumps(bent(random.choice([message, {**message, "type": "chat"}]), random, seen))
    data = bytearray(json.dumps(message).encode())
    data[random.randrange(len(data))] = random.randrange(256)
    return bytes(data[: random.choice([len(data), random.randrange(len(data))])])


def answer_to(line, data):
    heard = len(line.heard)
    line.socket.send(data)

    def replies():
        frames = (json.loads(text) for text in line.heard[heard:])
        return [frame for frame in frames if frame["type"] in ("ack", "refused")]

    line.wait(replies)
    return replies()[0]


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def teacher(request):
    url = request.param == "postgresql" and request.getfixturevalue("postgres").new_database()
    with Server(**({"DATABASE_URL": url} if url else {})) as server:
        yield Teacher(server)
        assert_sound(server)


@pytest.mark.parametrize("game", GAMES)
def test_every_garbled_message_is_answered_and_breaks_nothing(teacher, game):
    server = teacher.server
    random, seen, codes = (
        Random(f"{game} {len(server.query('SELECT 1 FROM facilitation_round'))}"),
        [0],
        set(),
    )
    teacher.open_session(game)
    students = [Student(server, teacher.code, f"Student {n}") for n in range(4)]
    teacher.start(game)
    table = students[0].seated()[0]
    for number in range(MOVES):
        if number == MOVES * 2 // 3:
            teacher.must(f"/tables/{table}/stop/0/")
        student, move = next(
            ((one, move) for one in students if (move := one.next_move())), (None, None)
        )
        if move is None:
            break
        seen += [move["action"], *move["action"].values()]
        for attempt in range(TRIES_A_MOVE):
            data = garbled({**move, "id": f"{number}-{attempt}"}, random, seen)
            code = answer_to(student.line, data).get("code")
            assert code not in ("broken", "not_saved"), (data, server.log.read_text())
            codes.add(code)
        student.move()

    assert {"malformed", "not_your_seat"} < codes
    assert teacher.get(f"{teacher.session}export/?format=html").status_code == 200
    assert " ERROR " not in (log := server.log.read_text()), log
    for student in students:
        student.line.close()
