"""The moves of the spoken hearing: the stance, the opening statement, questions and answers."""

from dataclasses import replace

from games.amoc.hearing import Exchange, Hearing, Speech
from games.amoc.moves import check_fields
from games.amoc.questions import QUESTIONS
from games.amoc.stages import deal
from games.amoc.state import STANCES
from games.rules import Event, Refusal
from games.step import Move, Result

KIND_OF_PHASE = {"stance": "stance", "opening": "speak", "question": "ask", "answer": "speak"}


def unasked(hearing: Hearing) -> tuple[str, ...]:
    """The bank from a different place at each table, less what has been asked."""
    bank = list(QUESTIONS)
    asked = {exchange.question for exchange in hearing.exchanges}
    turned = bank[hearing.first_question :] + bank[: hearing.first_question]
    return tuple(question for question in turned if question not in asked)


def take_stance(hearing: Hearing, stance: str) -> Result[Hearing]:
    cards = deal(hearing.order, hearing.cards.players, stance)
    event = Event("stance", {"stance": stance}, key=True)
    return Result(replace(hearing, cards=cards, stance_taken=True), (event,))


def speak(hearing: Hearing, move: Move) -> Result[Hearing]:
    if move.action["type"] != KIND_OF_PHASE.get(hearing.phase):
        raise Refusal(f"now_{hearing.phase}")
    if move.seat != hearing.speaker or move.seat is None:
        raise Refusal("not_speaker")
    if hearing.phase == "stance":
        check_fields(move.action, {"stance": STANCES})
        return take_stance(hearing, move.action["stance"])
    if hearing.phase == "question":
        return _ask(hearing, move.seat, move)
    scripted = ("scripted",) if move.by == "computer" else ()
    speech = _speech(move, ("aloud", "written", "silent", *scripted))
    quotes = speech.how == "written"
    if hearing.phase == "opening":
        event = Event("opening", {"how": speech.how}, key=True, quotes=quotes)
        return Result(replace(hearing, opening=speech), (event,))
    *earlier, exchange = hearing.exchanges
    exchanges = (*earlier, replace(exchange, answer=speech))
    event = Event(
        "answered", {"how": speech.how, "question": exchange.question}, key=quotes, quotes=quotes
    )
    return Result(replace(hearing, exchanges=exchanges), (event,))


def _ask(hearing: Hearing, seat: str, move: Move) -> Result[Hearing]:
    if "how" in move.action:
        speech, question = _speech(move, ("aloud", "written")), None
    else:
        check_fields(move.action, {"question": unasked(hearing)})
        speech, question = Speech("scripted"), move.action["question"]
    exchange = Exchange(len(hearing.exchanges) + 1, seat, question, speech)
    data = {"seat": seat, "how": speech.how, "question": question}
    event = Event("asked", data, key=speech.how == "written", quotes=speech.how == "written")
    return Result(replace(hearing, exchanges=(*hearing.exchanges, exchange)), (event,))


def _speech(move: Move, ways: tuple[str, ...]) -> Speech:
    check_fields(move.action, {"how": ways})
    if move.action["how"] != "written":
        return Speech(move.action["how"])
    if not move.text.strip():
        raise Refusal("no_text")
    return Speech("written", move.text)
