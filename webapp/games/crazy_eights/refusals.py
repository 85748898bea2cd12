"""Says which rule of Crazy Eights an illegal move breaks."""

from webapp.cards.game import IllegalMove
from webapp.cards.position import HAND, Move, Position
from webapp.cards.wording import line
from webapp.games.crazy_eights.moves import fits, legal_moves
from webapp.games.crazy_eights.narration import why_not


def refusal(position: Position, move: Move) -> IllegalMove:
    legal = legal_moves(position)
    if not legal or legal[0].action == "end":
        return IllegalMove("crazy-eights-win", line("The game is over."))
    if move.player != position.to_move:
        return IllegalMove("crazy-eights-play", line("It is not your turn."))
    if "calling" in position.notes:
        return IllegalMove("crazy-eights-eight", line("Choose a suit."))
    if "owed" in position.notes:
        return IllegalMove("crazy-eights-twos", line("You cannot do that just now."))
    if move.action in ("draw", "pass") and legal[0].action == "play":
        return IllegalMove("crazy-eights-draw", line("You still have a move."))
    for card in position.table[HAND[move.player or ""]]:
        if move.cards == (card,) and not fits(position, card):
            rule = "crazy-eights-eight" if "suit" in position.notes else "crazy-eights-play"
            return IllegalMove(rule, why_not(position, card))
    return IllegalMove("crazy-eights-play", line("You cannot do that just now."))
