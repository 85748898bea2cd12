"""The two computer players. People share links to the sharp one's games, so it must never change,
and the lessons' deals were chosen against the easy one."""

from webapp.cards.pack import Card
from webapp.cards.position import HAND, Move, Position
from webapp.cards.turns import on_a_whim
from webapp.games.crazy_eights.moves import WILD


def _trouble(plain: list[Card], card: Card) -> int:
    """How hard the other cards will be to get rid of. Each suit must come round again."""
    kept = [other for other in plain if other != card]
    suits, ranks = {other[1] for other in kept}, {other[0] for other in kept}
    return 3 * len(suits) + len(ranks) - (card[1] in suits)


def sharp(seen: Position, moves: list[Move]) -> Move:
    """Saves its eights, gets rid of stray suits while it can, and calls its longest suit."""
    plain = [card for card in seen.table[HAND[moves[0].player or ""]] if card[0] != WILD]
    if moves[0].action == "call":
        return max(moves, key=lambda move: sum(card[1] == move.suit for card in plain))
    sparing = [move for move in moves if move.cards[0] in plain] or moves
    return min(sparing, key=lambda move: _trouble(plain, move.cards[0]))


def easy(seen: Position, moves: list[Move]) -> Move:
    """Cannot wait to play an eight, and then calls any suit at all."""
    eights = [move for move in moves if move.cards and move.cards[0][0] == WILD]
    return on_a_whim(seen, eights or moves)
