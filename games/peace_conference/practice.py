"""Peace Conference's practice and slides, on a sheet so small that it is won in seven rounds."""

from games.peace_conference.pieces import HANDS, VALUES
from games.peace_conference.state import Cards
from games.practice import Beat, Do, Look, Play, Practice, Slide, Tap
from games.words import N_

#: The cards of A to D in each round of the first deal. The learner holds A.
_ROUNDS = ((3, 4, 6, 1), (5, 5, 1, 3), (2, 1, 3, 4), (1, 2, 4, 6), (4, 2, 5, 6), (6, 3, 2, 5))
_AGAIN = N_("Tap it again to play it.")


def _unseen(*rounds: Cards) -> list[Play]:
    return [
        Play(hand, {"type": "play", "card": card}, seen=False)
        for cards in rounds
        for hand, card in zip(HANDS, cards, strict=True)
    ]


def _round(cards: Cards, first: str, second: str = _AGAIN, name: str = "") -> list[Beat]:
    """D plays last, so that the learner sees the table wait."""
    own, *others, last = _unseen(cards)
    button = f'.pc-hand button[value="{cards[0]}"]'
    taps = (Tap(first, button), Tap(second, button))
    return [*others, Do("A", own.action, taps, name), Play("D", last.action)]


PRACTICE = Practice(
    settings={"length": "custom", "track": 8, "pair": 4, "triple": 3, "all": 2},
    deal=([card for hand in zip(*_ROUNDS, strict=True) for card in hand], VALUES * len(HANDS)),
    script=(
        Look(N_("You are A. All four of you win together, or lose together."), ".pc-race"),
        *_round(
            _ROUNDS[0],
            N_("Everyone plays one card, without talking. Tap your 3."),
            N_("A 2 or a 4 would fit beside it. Tap it again."),
            name="choosing",
        ),
        Look(
            N_("Your 3 and B’s 4 are in a row. Your shared ring grows."),
            '[data-grid="AB"]',
            name="row",
        ),
        *_round(_ROUNDS[1], N_("Tap your 5.")),
        Look(N_("Two equal cards: the red path grows. At 0, all lose."), ".pc-end", name="equal"),
        *_round(_ROUNDS[2], N_("Tap your 2.")),
        Look(N_("All four in a row! Fill this ring, and all win."), '[data-grid="ABCD"]'),
        *_unseen(*_ROUNDS[3:]),
        Look(N_("After six rounds you may talk, and agree on a plan."), name="talk"),
        *(Play(hand, {"type": "ready"}, seen=False) for hand in HANDS[1:]),
        Do("A", {"type": "ready"}, (Tap(N_("Tap “I am ready” for new cards."), "#pc-ready"),)),
        *_round((1, 2, 3, 4), N_("Tap your 1.")),
        Look(N_("The ring is full: peace! The real game takes longer."), name="won"),
    ),
)

SLIDES = (
    Slide(N_("Everyone plays one card in secret. No talking."), "waiting", "choosing"),
    Slide(N_("Cards in a row fill the ring that their hands share."), "turned", "row"),
    Slide(N_("Equal cards mark the red path. At 0, all lose."), "turned", "equal"),
    Slide(N_("After six rounds you may talk, and agree on a plan."), "waiting", "talk"),
    Slide(N_("Fill enough rings first, and all win."), "turned", "won"),
)
