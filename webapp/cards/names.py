"""What the players are called, and what is said of them in any game."""

from webapp.cards.position import SEATS, Position, Seat
from webapp.cards.wording import Speech, Term, Wording, line


def name_id(position: Position, seat: Seat | None) -> str:
    """The lexicon's id for the name of whoever sits there."""
    return position.names[SEATS.index(seat or "")]


def name_of(position: Position, seat: Seat | None, you: Seat | None = None) -> Wording:
    return line("You") if you and seat == you else Term(name_id(position, seat))


def speech(position: Position, seat: Seat | None, you: Seat | None, *words: Wording) -> Speech:
    return Speech(seat or "", name_of(position, seat, you), words)


def no_cards(position: Position, seat: Seat | None, you: Seat | None) -> Wording:
    if you and seat == you:
        return line("You have no cards.")
    return line("%(player)s has no cards.", player=name_of(position, seat))
