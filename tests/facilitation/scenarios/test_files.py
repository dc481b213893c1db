import json
from pathlib import Path
from random import Random

import pytest

from facilitation.plumbing.drawing import draw
from facilitation.plumbing.refusals import Refused
from facilitation.scenarios import files
from games.contract.table import Table
from games.registry import GAMES
from games.war_game.scenario import DEFAULT
from tests.fuzz import damaged_bytes, damaged_value

GAME = GAMES["war_game"]
TOML = (Path(__file__).parents[2] / "games/war_game/scenario.toml").read_text(encoding="utf-8")
JSON = json.dumps(DEFAULT.as_json(), indent=1)


def read(content):
    return files.read(
        content if isinstance(content, bytes) else content.encode(), GAME, GAME.scenarios
    )


SAME = {
    "windows": TOML.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": TOML.replace("\n", "\r"),
    "utf-16": JSON.encode("utf-16"),
    "fenced": f"```toml\n{TOML}```\n",
    "commented": f"// my map\n{JSON}",
    "number as text": TOML.replace("blue = 10", 'blue = "10"'),
    "number with a point": TOML.replace("blue = 10", "blue = 10.0"),
    "capitals": TOML.replace('"foreign"', '"Foreign "'),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_a_scenario_is_read_however_it_was_saved(content):
    assert read(content) == DEFAULT.as_json()


def test_names_from_an_old_windows_editor_keep_their_accents():
    scenario = read(TOML.replace("Highlands", "Höhenzüge").encode("cp1252"))
    assert scenario["territories"][1]["name"] == "Höhenzüge"


FAULTS = [
    ("", "The file is empty."),
    (b"%PDF-1.7", "This is not a text file."),
    ("#" * 200_001, "The file is larger than 200 kB"),
    ("# My map\n\nterritories = [ { id = north } ]", "not valid TOML: Invalid value (at line 3,"),
    ('{"territories": [}', "not valid JSON: Expecting value: line 1 column 18"),
    ('{"a":' * 30_000, "not valid JSON"),
    ("[]", "A scenario consists of “territories” and “cards”."),
    (TOML.replace("cards = [", "card = ["), "but no “card”."),
    ("territories = []", "“territories” must be a list of 2 to 12 entries."),
    ("territories = [1, 2]", "Territory 1 must be a set of named fields."),
    (TOML.replace("blue = 10", "blue = 1.5"), "Territory 1, Blue figures (blue): give a whole"),
    (TOML.replace("blue = 10", "blue = true"), "Territory 1, Blue figures (blue): give a whole"),
    (TOML.replace('"raid"', '"skirmish"'), "Card 2, id: “skirmish” is already used further up."),
    (TOML.replace('"foreign"', '"abroad"'), "Card 6, deck: give one of these: domestic, foreign."),
    (TOML.replace("Capital", "C" * 41), "Territory 3, name: give one line of text, up to 40"),
    (
        'territories = [{id = "a"}, {id = "b"}]\ncards = [{id = "c", deck = "foreign", blue = 5}]',
        "Cards: the opening hand takes 5 cards, and Green has only 0.",
    ),
]


@pytest.mark.parametrize(("content", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_faulty_file_is_refused_with_its_cause(content, message):
    with pytest.raises(Refused) as refused:
        read(content)
    assert message in refused.value.message


def test_a_damaged_file_gives_a_message_or_a_scenario_that_can_be_drawn_and_played():
    random, accepted = Random(3), []
    for _ in range(300):
        for content in (
            damaged_bytes(random.choice([TOML, JSON]).encode(), random),
            json.dumps(damaged_value(DEFAULT.as_json(), random)),
        ):
            try:
                accepted.append(read(content))
            except Refused as refused:
                assert "%(" not in refused.message
                assert refused.message.encode()
    changed = [scenario for scenario in accepted if scenario != DEFAULT.as_json()]
    assert len(changed) > 20
    for scenario in changed[:20]:
        assert read(files.write(scenario, GAME.scenarios)) == scenario
        assert "<svg" in draw("games/war_game/scenario.html", view=GAME.scenarios.preview(scenario))
        table = Table("war_game", [], style="always", scenario=scenario).play_out()
        assert table.replayed() == table.state
