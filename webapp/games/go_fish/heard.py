"""What anyone who listens has learnt about the hands. It is kept in the position's notes.

Each function that is named for an event gives the notes that the event changes.
"""

from webapp.cards.position import Move, Position, Seat


def holds(position: Position, seat: Seat | None) -> str:
    """The ranks that the seat has asked for and still has, the latest last."""
    return position.notes.get(f"{seat}.holds", "")


def lacks(position: Position, seat: Seat | None) -> str:
    """The ranks that the seat has been asked for since it last drew an unseen card."""
    return position.notes.get(f"{seat}.lacks", "")


def questions_so_far(position: Position) -> int:
    return int(position.notes.get("questions", 0))


def _without(ranks: str, move: Move) -> str:
    return ranks.replace(move.rank or "", "")


def _with(ranks: str, move: Move) -> str:
    return _without(ranks, move) + (move.rank or "")


def question(position: Position, move: Move) -> dict[str, str]:
    return {
        f"{move.player}.holds": _with(holds(position, move.player), move),
        "questions": str(questions_so_far(position) + 1),
    }


def no_more(position: Position, seat: Seat | None, move: Move) -> dict[str, str]:
    """Whichever the answer was, the player who gave it is left with none of that rank."""
    return {
        f"{seat}.holds": _without(holds(position, seat), move),
        f"{seat}.lacks": _with(lacks(position, seat), move),
    }


def laid_down(position: Position, move: Move) -> dict[str, str]:
    return {f"{move.player}.holds": _without(holds(position, move.player), move)}


def unseen_draw(seat: Seat | None) -> dict[str, str]:
    return {f"{seat}.lacks": ""}
