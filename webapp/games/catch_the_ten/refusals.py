"""Says which rule of Catch the Ten an illegal move breaks."""

from webapp.cards.game import IllegalMove
from webapp.cards.position import HAND, Move, Position
from webapp.cards.wording import line
from webapp.games.catch_the_ten.moves import legal_moves, play
from webapp.games.catch_the_ten.narration import must_follow
from webapp.games.catch_the_ten.tricks import TRICK

NOT_NOW = line("You cannot do that just now.")
RULE_OF = {
    "deal": "catch-the-ten-deal",
    "take": "catch-the-ten-trick",
    "score": "catch-the-ten-honours",
}


def refusal(position: Position, move: Move) -> IllegalMove:
    legal, seat = legal_moves(position), position.to_move or ""
    if not legal or legal[0].action == "end":
        return IllegalMove("catch-the-ten-win", line("The game is over."))
    if legal[0].action in RULE_OF:
        return IllegalMove(RULE_OF[legal[0].action], NOT_NOW)
    rule = "catch-the-ten-follow" if position.table[TRICK] else "catch-the-ten-lead"
    if move.player != seat:
        return IllegalMove(rule, line("It is not your turn."))
    is_own_card = any(move == play(seat, card) for card in position.table[HAND[seat]])
    return IllegalMove(rule, must_follow(position) if is_own_card else NOT_NOW)
