"""The ordinary pack. A card is its rank and the initial of its suit, such as "10H"."""

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)


def value(card: str) -> int:
    """Aces are low."""
    return RANKS.index(card[:-1]) + 1


def colour(card: str) -> str:
    return "red" if card[-1] in "HD" else "black"
