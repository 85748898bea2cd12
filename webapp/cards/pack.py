"""Cards in the game record's own form: "7H" is face up and "7h" is face down."""

from typing import TypeAlias

Card: TypeAlias = str
Pile: TypeAlias = tuple[Card, ...]  # bottom to top

RANKS = "A23456789TJQK"
SUITS = "SHDC"
PACK: Pile = tuple(rank + suit for suit in SUITS for rank in RANKS)


def is_face_up(card: Card) -> bool:
    return card[1] in SUITS


def is_red(card: Card) -> bool:
    return card[1] in "HDhd"


def are_neighbours(card: Card, other: Card) -> bool:
    """Whether two face-up cards are one rank apart, going round from king to ace to two."""
    return (RANKS.index(card[0]) - RANKS.index(other[0])) % len(RANKS) in (1, len(RANKS) - 1)


# The face-up cards that are one rank from each card. A face-down card has none.
NEIGHBOURS = {
    **{card: frozenset(other for other in PACK if are_neighbours(card, other)) for card in PACK},
    **{card.lower(): frozenset[Card]() for card in PACK},
}


def face_down(cards: Pile) -> Pile:
    return tuple(card.lower() for card in cards)
