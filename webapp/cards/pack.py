"""Cards in the game record's own form: "7H" is face up and "7h" is face down."""

from typing import TypeAlias

Card: TypeAlias = str
Pile: TypeAlias = tuple[Card, ...]  # bottom to top

RANKS = "A23456789TJQK"
SUITS = "SHDC"
PACK: Pile = tuple(rank + suit for suit in SUITS for rank in RANKS)
HIDDEN = "xx"  # stands for a card that may not be seen


def is_face_up(card: Card) -> bool:
    return card[1] in SUITS


def is_red(card: Card) -> bool:
    return card[1] in "HDhd"


def face_down(cards: Pile) -> Pile:
    return tuple(card.lower() for card in cards)
