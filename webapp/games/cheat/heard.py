"""What anyone who watches has learnt about the players. It is kept in the position's notes.

Each function that is named for an event gives the notes that the event changes.
"""

from webapp.cards.pack import Pile
from webapp.cards.position import Move, Position, Seat


def claims_so_far(position: Position) -> int:
    return int(position.notes.get("claims", 0))


def picked_up(position: Position, seat: Seat) -> str:
    """The rank of each face-up card that the seat took, and has not claimed since."""
    return position.notes.get(f"{seat}.took", "")


def was_caught(position: Position, seat: Seat) -> bool:
    """Whether the seat was lying, the last time that its cards were turned up."""
    return f"{seat}.caught" in position.notes


def claim(position: Position, move: Move) -> dict[str, str]:
    left = picked_up(position, move.player or "").replace(move.rank or "", "", len(move.cards))
    return {f"{move.player}.took": left, "claims": str(claims_so_far(position) + 1)}


def turned_up(position: Position, cards: Pile, claimer: Seat, taker: Seat) -> dict[str, str]:
    took = picked_up(position, taker)
    if claimer == taker:  # some of what it lied with may be what it was known to hold
        for card in cards:
            took = took.replace(card[0], "", 1)
    return {
        f"{taker}.took": took + "".join(card[0] for card in cards),
        f"{claimer}.caught": "yes" if claimer == taker else "",
    }
