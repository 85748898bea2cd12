"""The computer players. People share links to their games, so their choices must never change."""

from random import Random

from webapp.cards.pack import Card
from webapp.engine import games
from webapp.engine.options import Options
from webapp.engine.position import OPPONENT, OWN_CENTRE, PLAYERS, Move, Position, Step
from webapp.engine.spit_rounds import stocks_of

# How often the quicker player gets there first. Even players make very long games of Spit.
QUICKER_FIRST = 0.8
# Seeing a new card comes first, since it may be the better one to play.
URGENCY = {"turn": 2, "draw": 2, "play": 1}


def card_of(position: Position, move: Move) -> Card:
    """The card that a play, turn or shift takes."""
    return move.card or position.table[move.source or ""][-1]


def _own_cards(position: Position, move: Move) -> list[Card]:
    if move.card:
        return list(position.table[move.source or ""])
    piles = [position.table[place] for place in stocks_of(position, move.player or "")]
    return [pile[-1] for pile in piles if pile]


def _merit(position: Position, move: Move) -> tuple[int, int, int]:
    """Looks only at what the player can see."""
    size = len(position.table[move.source or ""])
    match move.action:
        case "play":
            card = card_of(position, move)
            runs_on = any(position.fits(other, card) for other in _own_cards(position, move))
            return URGENCY["play"], runs_on, size
        case "collect":
            return 0, -size, move.source == OWN_CENTRE[move.player or ""]
        case "spit":
            return 0, 0, move.target == OWN_CENTRE[move.player or ""]
    return URGENCY.get(move.action, 0), 0, size


def best_move(position: Position, moves: list[Move]) -> Move:
    """A sensible one of one player's legal moves."""
    return moves[0] if len(moves) == 1 else max(moves, key=lambda move: _merit(position, move))


def demonstrate(options: Options, deal: int) -> list[Step]:
    """The whole of a numbered deal. The number also settles which player is the quicker."""
    chance = Random(deal).random  # unlike shuffle and choice, random() is the same on every Python
    quicker = PLAYERS[chance() < 0.5]
    steps = [games.start(options, deal)]
    while moves := games.legal_moves(position := steps[-1].position):
        if len(moves) > 1:
            first = quicker if chance() < QUICKER_FIRST else OPPONENT[quicker]
            moves = [move for move in moves if move.player == first] or moves
        steps.append(games.perform(position, best_move(position, moves)))
    return steps
