"""Says which rule of Cheat an illegal move breaks."""

from webapp.cards.game import IllegalMove
from webapp.cards.position import HAND, Move, Position
from webapp.cards.wording import line
from webapp.games.cheat.moves import (
    MOST_CLAIMED,
    allowed_ranks,
    last_rank,
    legal_moves,
    open_claim,
    ranks_of,
)
from webapp.games.cheat.narration import not_next_to

NOT_NOW = line("You cannot do that just now.")


def _why_not_claim(position: Position, move: Move) -> IllegalMove:
    if move.player != position.to_move:
        return IllegalMove("cheat-claim", line("It is not your turn."))
    if not move.cards or not set(move.cards) <= set(position.table[HAND[move.player or ""]]):
        return IllegalMove("cheat-claim", line("Choose one of your own cards first."))
    if len(move.cards) > MOST_CLAIMED:
        return IllegalMove("cheat-claim", line("You may not put down more than four cards."))
    if move.rank not in tuple(ranks_of(position.options)):
        return IllegalMove("cheat-claim", line("Choose a rank."))
    if move.rank not in allowed_ranks(position):
        return IllegalMove("cheat-rank", not_next_to(move.rank or "", last_rank(position) or ""))
    return IllegalMove("cheat-claim", NOT_NOW)


def refusal(position: Position, move: Move) -> IllegalMove:
    legal, claim = legal_moves(position), open_claim(position)
    if not legal or legal[0].action == "end":
        return IllegalMove("cheat-win", line("The game is over."))
    if claim and legal[0].action == "take":
        is_caught = position.to_move == claim.player
        return IllegalMove("cheat-caught" if is_caught else "cheat-honest", NOT_NOW)
    if claim or move.action in ("believe", "doubt"):
        return IllegalMove("cheat-doubt", NOT_NOW)
    if move.action == "claim":
        return _why_not_claim(position, move)
    return IllegalMove("cheat-claim", NOT_NOW)
