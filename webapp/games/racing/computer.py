"""How the computer weighs a move. People share links to its games, so this must never change."""

from collections.abc import Sequence

from webapp.cards.pack import Card
from webapp.cards.position import Move, Position, card_of
from webapp.games.racing.rules import OWN_CENTRE, cards_that_fit

# Seeing a new card comes first, since it may be the better one to play.
URGENCY = {"turn": 2, "draw": 2, "play": 1}


def best_move(seen: Position, moves: list[Move], own_cards: Sequence[Card]) -> Move:
    def merit(move: Move) -> tuple[int, int, int]:
        size = len(seen.table[move.source or ""])
        match move.action:
            case "play":
                runs_on = not cards_that_fit(seen, card_of(seen, move)).isdisjoint(own_cards)
                return URGENCY["play"], runs_on, size
            case "collect":
                return 0, -size, move.source == OWN_CENTRE[move.player or ""]
            case "spit":
                return 0, 0, move.target == OWN_CENTRE[move.player or ""]
        return URGENCY.get(move.action, 0), 0, size

    return moves[0] if len(moves) == 1 else max(moves, key=merit)
