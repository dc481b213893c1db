from games.amoc.members import MEMBERS, own_first
from games.amoc.questions import QUESTIONS
from games.amoc.state import MAX_PLAYERS, tribunal_seats


def test_every_seat_of_the_tribunal_has_a_card_and_every_question_is_on_one():
    assert tuple(MEMBERS) == tribunal_seats(MAX_PLAYERS)
    assert sorted(one for card in MEMBERS.values() for one in card.questions) == sorted(QUESTIONS)


def test_a_member_is_offered_their_own_unasked_questions_first():
    unasked = ("bread", "bereaved", "law", "wounded")
    assert own_first("panel3", unasked) == ["wounded", "bereaved", "bread", "law"]
