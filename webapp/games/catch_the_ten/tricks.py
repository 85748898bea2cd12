"""What anyone at the table can work out: the sides, who is taking the trick, and the points.

The notes hold the card that was `shown`, the trick's `leader`, the cards `gone` in this hand, the
suits that each seat `lacks`, and for each side the trumps that it has `taken` and its `score`.
"""

from webapp.cards.pack import SUITS, Card, Pile
from webapp.cards.position import SEATS, Position, Seat
from webapp.cards.turns import seats_from

TRICK = "trick"
SIDES = ("a", "b")
WON = {side: f"{side}.won" for side in SIDES}
ORDER, TRUMP_ORDER = "6789TJQKA", "6789TQKAJ"  # from the lowest
PACK = tuple(rank + suit for suit in SUITS for rank in ORDER)
HONOURS = {"J": 11, "T": 10, "A": 4, "K": 3, "Q": 2}
HALF_THE_PACK = 18
TARGET = 41


def side_of(seat: Seat | None) -> Seat:
    return SIDES[SEATS.index(seat or "") % 2]


def other_side(seat: Seat | None) -> Seat:
    return SIDES[1 - SEATS.index(seat or "") % 2]


def partners(side: Seat) -> tuple[Seat, ...]:
    return SEATS[SIDES.index(side) :: 2]


def dealer(position: Position) -> Seat:
    return SEATS[(position.round - 2) % len(SEATS)]


def trumps(position: Position) -> str:
    return position.notes["shown"][1]


def height(position: Position, card: Card) -> int:
    """Within its own suit."""
    return (TRUMP_ORDER if card[1] == trumps(position) else ORDER).index(card[0])


def honour(position: Position, card: Card) -> int:
    return HONOURS.get(card[0], 0) if card[1] == trumps(position) else 0


def beats(position: Position, card: Card, best: Card) -> bool:
    """`best` is taking the trick so far."""
    if card[1] != best[1]:
        return card[1] == trumps(position)
    return height(position, card) > height(position, best)


def best_card(position: Position, trick: Pile) -> Card:
    best, *rest = trick
    for card in rest:
        best = card if beats(position, card, best) else best
    return best


def players_of_trick(position: Position) -> tuple[Seat, ...]:
    """In the order of its cards."""
    return seats_from(position, position.notes["leader"])


def taker(position: Position) -> Seat:
    """Whoever has played the best card so far."""
    trick = position.table[TRICK]
    return players_of_trick(position)[trick.index(best_card(position, trick))]


def gone(position: Position) -> list[Card]:
    return position.notes.get("gone", "").split()


def lacks(position: Position, seat: Seat) -> str:
    """The suits that the seat has failed to follow."""
    return position.notes.get(f"{seat}.lacks", "")


def honours_taken(position: Position, side: Seat) -> list[Card]:
    return position.notes.get(f"{side}.taken", "").split()


def points_for_honours(position: Position, side: Seat) -> int:
    return sum(honour(position, card) for card in honours_taken(position, side))


def points_for_cards(position: Position, side: Seat) -> int:
    return max(0, len(position.table[WON[side]]) - HALF_THE_PACK)


def score(position: Position, side: Seat) -> int:
    """From the hands that have been counted."""
    return int(position.notes.get(f"{side}.score", 0))


def new_score(position: Position, side: Seat) -> int:
    """Once the hand on the table is counted too."""
    in_hand = points_for_honours(position, side) + points_for_cards(position, side)
    return score(position, side) + in_hand
