"""A round on paper, and a possible result of each game."""

import html
import re

from facilitation.tables.planned import Planned
from games.registry import GAMES

#: Blue lost 4 in the Capital, and with them its flag. Green lost 1 in the Harbour.
WAR = {"blue-2": 4, "chips-2": 2, "green-6": 3, "chips-6": 1, "lake-green": 1, "lake-blue": 4}
SIGNED = {"verdict": "lost-lost", "criteria": ["lake", "destruction"]}
RESULTS = {
    "war_game": WAR | SIGNED,
    "amoc": {"man": "owen", "stance": "absolutist", "reason": "outlasted", "outcome": "scarred"},
    "peace_conference": {"conflict": 17, "AB": 3, "ABCD": 6},
    "conspirators": {"black": 0, "white": 3},
}


def on_paper(teacher, session, game, **settings):
    """Start a round as a script does. Returns its tables."""
    session.change(planned=Planned(GAMES[game], settings).stored)
    assert (
        teacher.post(f"/sessions/{session.pk}/round/start/", {"mode": "paper"}).status_code == 200
    )
    return list(session.rounds.last().tables.all())


def enter(teacher, table, result):
    """The reasons for which it was refused."""
    page = teacher.post(f"/tables/{table.pk}/result/", result)
    assert page.status_code in (200, 302)
    return [html.unescape(one) for one in re.findall(r'<a href="#id_\S+">(.*?)</a>', page.text)]
