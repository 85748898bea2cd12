"""What games of turns share: the order of the seats, and hands of cards."""

from zlib import crc32

from webapp.cards.pack import Pile
from webapp.cards.position import HAND, Move, Place, Position, Seat


def seats_from(position: Position, first: Seat | None) -> tuple[Seat, ...]:
    """Every seat in the order of play."""
    seats = position.seats
    number = seats.index(first or "")
    return seats[number:] + seats[:number]


def next_seat(position: Position, seat: Seat | None) -> Seat:
    return seats_from(position, seat)[1]


def dealt_round(cards: Pile, seats: tuple[Seat, ...]) -> dict[Place, Pile]:
    """The hands, when these cards are dealt one at a time."""
    return {
        HAND[seat]: tuple(card.upper() for card in cards[number :: len(seats)])
        for number, seat in enumerate(seats)
    }


def played(position: Position, move: Move) -> Position:
    """After the move's cards go face up from its source to its target."""
    assert move.source and move.target
    kept = tuple(card for card in position.table[move.source] if card not in move.cards)
    return position.with_piles(
        {move.source: kept, move.target: position.table[move.target] + move.cards}
    )


def on_a_whim(seen: Position, moves: list[Move]) -> Move:
    """Stands in for chance. It comes from what the player sees, so a deal always goes one way."""
    table = " ".join(card for place in sorted(seen.table) for card in (place, *seen.table[place]))
    return moves[crc32(table.encode()) % len(moves)]
