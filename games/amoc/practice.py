"""Two stages of a hearing, as the mayor.

Everyone plays this before the content note, so it stops short of what becomes of the man.
"""

from dataclasses import replace

from games.amoc.hearing import Hearing, Speech
from games.amoc.state import CO, MR
from games.practice import LEARNER, Do, Look, Play, Practice, Slide, Tap
from games.seating import Holder, Seating
from games.words import N_

_ME, _OTHER = "panel1", "panel2"
_COMPUTER = Holder(computer="undecided")
_ANSWER = {"type": "speak", "how": "scripted"}
_OTHERS_TURN = tuple(Play(seat, {"type": "turn"}, seen=False) for seat in (CO, MR, _OTHER))


def _opened(hearing: Hearing) -> Hearing:
    parts = {str(LEARNER): "tribunal"}
    return replace(hearing, cast=True, stance_taken=True, parts=parts, opening=Speech("scripted"))


PRACTICE = Practice(
    seating=Seating({CO: _COMPUTER, MR: _COMPUTER, _ME: Holder((LEARNER,)), _OTHER: _COMPUTER}),
    arrange=_opened,
    deal=(
        (
            *("9S", "2S", "3S", "4S", "5S"),
            *("4D", "2C", "3C", "4C", "5C"),
            # A row for each round of the deal: the Military Representative first, the man last.
            *("2H", "3D", "4H", "5D"),
            *("6S", "7C", "8H", "9D"),
            *("10H", "8S"),
        ),
    ),
    script=(
        Look(N_("This man refuses to fight in a war."), ".amoc-man", name="start"),
        Look(N_("This tribunal hears his case. You are on it."), "#amoc-place-panel1"),
        Play(MR, {"type": "ask", "question": "since_when"}, seen=False),
        Play(CO, _ANSWER),
        *_OTHERS_TURN,
        Do(_ME, {"type": "turn"}, (Tap(N_("Everyone turns a card. Turn yours."), "#amoc-turn"),)),
        Look(N_("All red, like his. That is good for him."), ".amoc-his", name="sympathy"),
        Do(
            _ME,
            {"type": "ask", "question": "country"},
            (
                Tap(N_("You have a role. Look at it."), "#amoc-my-role"),
                Tap(N_("It gives you things to say."), ".amoc-reading .amoc-on"),
                Tap(N_("Ask him. In the game, say it aloud."), ".amoc-bank .amoc-on"),
            ),
        ),
        Play(CO, _ANSWER, name="asked"),
        *_OTHERS_TURN,
        Do(_ME, {"type": "turn"}, (Tap(N_("He has answered. Turn your card."), "#amoc-turn"),)),
        Look(N_("One card differs. The tribunal must agree."), "#amoc-place-panel2", name="split"),
        Play(CO, {"type": "lower_hand"}),
        Do(
            _ME,
            {"type": "raise_hand"},
            (Tap(N_("You need the army’s permission. Raise your hand."), "#amoc-raise_hand"),),
        ),
        Play(MR, {"type": "permit", "member": _ME}),
        Do(
            _ME,
            {"type": "lay", "on": _OTHER},
            (Tap(N_("Cover the red card. Yours is a surprise."), "#amoc-lay-panel2"),),
        ),
        Look(N_("All black, but his is red. That is an attack."), ".amoc-his", name="attack"),
        Play(MR, {"type": "call", "call": "higher"}),
        Look(N_("It cost him a gold card. Can he hold out?"), ".amoc-resolve"),
        Look(N_("Nobody wins. You can always step out and watch."), "#amoc-step-out"),
    ),
)

SLIDES = (
    Slide(N_("A man refuses to fight. A volunteer plays him. Nobody wins."), "room", "start"),
    Slide(N_("The tribunal asks aloud. He answers."), "question", "asked"),
    Slide(N_("Everyone turns a card. One colour is good for him."), "room", "sympathy"),
    Slide(N_("The tribunal is split? Cover cards until it agrees."), "room", "split"),
    Slide(N_("Only his colour differs? He loses gold cards."), "room", "attack"),
)
