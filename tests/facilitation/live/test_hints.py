from tests.lesson import client_of, enrol, start


def test_only_those_who_have_not_practised_this_game_get_hints(session):
    ana, ben = enrol(session, "Ana", "Ben")
    ana.change(practised=["war_game"])
    ben.change(practised=["amoc"])
    start(session, "war_game", [ana, ben])
    assert ["data-hints" in client_of(one).get("/play/").text for one in (ana, ben)] == [
        False,
        True,
    ]
