"""`peacetable replay`. None of these tests may touch the database."""

import io
import json
from pathlib import Path
from random import Random

import pytest
from django.core.management import call_command

from games.records import RecordRefusal, read_record, replay
from tests.fuzz import damaged_bytes, damaged_value

FOLDER = Path(__file__).parent / "records"
FILES = sorted(FOLDER.glob("*.json"))


def record(name):
    return json.loads((FOLDER / f"{name}.json").read_bytes())


def run(*paths):
    """The lines printed, and the exit code."""
    output, code = io.StringIO(), 0
    try:
        call_command("replay", *map(str, paths), stdout=output)
    except SystemExit as stop:
        code = stop.code
    return [json.loads(line) for line in output.getvalue().splitlines()], code


def refusal(data):
    with pytest.raises(RecordRefusal) as refused:
        replay(data)
    return refused.value.action, refused.value.reason


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_example_gives_what_it_expects(path):
    expected = record(path.stem)["expect"]
    (line,), code = run(path)
    if "refused" in expected:
        expected["refused"]["reason"] = line["refused"]["reason"]
    assert (line, code) == ({"file": str(path), **expected}, int("refused" in expected))


def test_files_are_answered_in_order_and_one_refusal_makes_the_exit_code_1(tmp_path):
    paths = [tmp_path / "lost.json", FOLDER / "war_game-short.json", tmp_path]
    lines, code = run(*paths)
    assert [line["file"] for line in lines] == list(map(str, paths))
    assert (["refused" in line for line in lines], code) == ([True, False, True], 1)
    assert lines[0]["refused"] == {
        "action": 0,
        "reason": "The file cannot be read: No such file or directory.",
    }


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "The file is not JSON: Expecting value (line 1, column 1)."),
        (b'{"format": 1,\n"game": ', "The file is not JSON: Expecting value (line 2, column 9)."),
        (b'{"game": "\xe4\xe4"}', "The file is not Unicode text. Save it as UTF-8."),
        (b"[" * 200_000, "The file is nested too deeply to be a record."),
        (b"1" * 5000, "The file holds a number of over 4300 digits."),
        (b"[]", "A record must be a JSON object."),
    ],
    ids=range(6),
)
def test_a_broken_file_is_refused_at_action_0(tmp_path, content, reason):
    path = tmp_path / "broken.json"
    path.write_bytes(content)
    assert run(path) == ([{"file": str(path), "refused": {"action": 0, "reason": reason}}], 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_record_is_read_in_any_unicode_encoding(encoding):
    data = record("war_game-short")
    assert read_record(json.dumps(data).encode(encoding)) == data


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("format", 2),
        ("format", True),
        ("format", "1"),
        ("game", "chess"),
        ("game", ["amoc"]),
        ("options", []),
        ("shuffles", {}),
        ("shuffles", ["AS"]),
        ("shuffles", [[1.0]]),
        ("actions", None),
    ],
)
def test_a_faulty_part_is_named_at_action_0(key, value):
    action, reason = refusal(record("amoc-two-players") | {key: value})
    assert (action, reason.split()[0]) == (0, f'"{key}"')


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *(("war_game-short", one) for one in ({"colour": 1}, {"scenario": {}}, {"scenario": "x"})),
        *(("amoc-two-players", {"players": one}) for one in (1, 9, 2.0, "2", True, None)),
        *(("amoc-two-players", one) for one in ({"stance": "hard"}, {"stance": []}, {"seed": 1})),
        *(
            ("conspirators-two", one)
            for one in ({"players": 3}, {"play_on": 1}, {"drop": "random"})
        ),
        *(("peace_conference-won", one) for one in ({"length": "long"}, {"length": []}, {"x": 1})),
        ("peace_conference-won", {"boxes": {"track": 9}}),
        ("peace_conference-won", {"boxes": {"track": 0, "pair": 1, "triple": 1, "all": 1}}),
    ],
)
def test_a_faulty_or_unknown_option_is_refused_at_action_0(name, options):
    action, reason = refusal(record(name) | {"options": options})
    assert (action, "%(" in reason) == (0, False)


@pytest.mark.parametrize(
    ("name", "number"),
    [("war_game-short", 4), ("amoc-two-players", 1), ("peace_conference-won", 3)],
)
def test_a_shuffle_that_is_not_the_deck_is_refused_at_action_0(name, number):
    data = record(name)
    order = data["shuffles"][number - 1]
    other = next(card for card in order if card != order[0])
    for wrong in (order[1:], [*order, other], [other, *order[1:]], [f"{card} " for card in order]):
        data["shuffles"][number - 1] = wrong
        reason = f"Shuffle {number} is not the deck that is shuffled at that point."
        assert refusal(data) == (0, reason)


@pytest.mark.parametrize(
    ("name", "kept", "action"),
    [("war_game-short", 3, 0), ("amoc-two-players", 0, 0), ("peace_conference-won", 2, 48)],
)
def test_a_missing_shuffle_refuses_the_action_that_needs_it(name, kept, action):
    data = record(name)
    del data["shuffles"][kept:]
    assert refusal(data) == (action, f"Shuffle {kept + 1} is missing.")


@pytest.mark.parametrize("entry", [None, [], "turn", {}, {"seat": ["co"]}, {"seat": "panel1"}])
def test_an_entry_that_is_no_seats_action_is_refused_by_its_number(entry):
    data = record("amoc-two-players")
    data["actions"][4] = entry
    assert refusal(data)[0] == 5


@pytest.mark.parametrize(
    "name", ["war_game-long", "amoc-requisition", "peace_conference-won", "conspirators-two"]
)
def test_unknown_keys_are_ignored_and_an_action_after_the_end_is_refused(name):
    data = record(name)
    data["actions"] = [action | {"note": "mine"} for action in data["actions"]]
    assert replay(data | {"author": "me"}).summary == data["expect"]["summary"]
    data["actions"].append(data["actions"][-1])
    assert refusal(data)[0] == len(data["actions"])


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_damaged_record_gives_a_summary_or_a_reason_and_never_a_crash(path):
    random, data = Random(path.stem), record(path.stem)
    del data["expect"], data["actions"][50:]
    blamed = set()
    for _ in range(40):
        for content in (
            damaged_bytes(json.dumps(data).encode(), random),
            json.dumps(damaged_value(data, random)).encode(),
        ):
            try:
                assert json.dumps(replay(read_record(content)).summary)
            except RecordRefusal as refused:
                assert 0 <= refused.action <= 50
                assert "%(" not in refused.reason
                blamed.add("action" if refused.action else "file")
    assert blamed == {"action", "file"}
