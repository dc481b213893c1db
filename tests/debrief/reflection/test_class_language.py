"""Every page of a debrief can be read in the class's language too."""

import re

import pytest

from games.registry import GAMES
from tests.lesson import client_of, enrol, play_out, start, text_of


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_each_page_has_its_words_in_the_classes_language(session, game):
    ana, ben = enrol(session, "Ana", "Ben")
    [table] = start(session, game, [ana, ben])
    play_out(table)
    client = client_of(ana)
    address, seen = client.get(f"/debrief/{table.round_id}/").url, 0
    while address != "/debrief/":
        ana.change(language="en")
        english = client.get(address)
        assert b'id="class-language"' not in english.content
        ana.change(language="de")
        beside = re.search(r'hx-get="([^"]+/beside/[^"]*)"', client.get(address).text)[1]
        twin = client.get(beside)
        assert not re.search("<(input|textarea)", twin.text)
        prompts = re.findall(r'<legend class="lead"[^>]*>([^<]+)', english.text)
        assert text_of(twin) and all(prompt in twin.text for prompt in prompts)
        seen += len(prompts)
        address = client.post(address).url
    assert seen > 2


def test_the_class_speaks_its_teachers_language(owner, teacher):
    teacher.post("/sessions/new/", headers={"accept-language": "de"})
    session = owner.sessions.get()
    assert session.spoken == "de"
    session.owner.language = "en"
    assert session.spoken == "en"
    session.owner.language, session.language = "", "no longer installed"
    assert session.spoken == "en"
