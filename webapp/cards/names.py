"""What the players are called."""

from webapp.cards.position import SEATS, Position, Seat
from webapp.cards.wording import Speech, Term, Wording, line


def name_id(position: Position, seat: Seat | None) -> str:
    """The lexicon's id for the name of whoever sits there."""
    return position.names[SEATS.index(seat or "")]


def name_of(position: Position, seat: Seat | None, you: Seat | None = None) -> Wording:
    return line("You") if you and seat == you else Term(name_id(position, seat))


def speech(position: Position, seat: Seat | None, you: Seat | None, *words: Wording) -> Speech:
    return Speech(seat or "", name_of(position, seat, you), words)
