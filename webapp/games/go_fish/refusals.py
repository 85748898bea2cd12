"""Says which rule of Go Fish an illegal move breaks."""

from webapp.cards.game import IllegalMove
from webapp.cards.names import name_of
from webapp.cards.pack import RANKS
from webapp.cards.position import HAND, Move, Position
from webapp.cards.wording import OneOfRank, Wording, line
from webapp.games.go_fish.moves import STOCK, legal_moves, ranks_held

NOT_NOW = line("You cannot do that just now.")
RULE_OF = {
    "ask": "go-fish-ask",
    "give": "go-fish-give",
    "fish": "go-fish-fish",
    "set": "go-fish-set",
    "draw": "go-fish-empty-hand",
    "end": "go-fish-win",
}


def _why_not_ask(position: Position, move: Move) -> Wording:
    if move.player != position.to_move:
        return line("It is not your turn.")
    others = {HAND[seat]: seat for seat in position.seats if seat != move.player}
    if move.source not in others:
        return line("Choose another player.")
    if not position.table[move.source]:
        return line("%(player)s has no cards.", player=name_of(position, others[move.source]))
    if move.rank not in tuple(RANKS):
        return line("Choose one of your own cards first.")
    if move.rank not in ranks_held(position, move.player or ""):
        return line("You do not have %(one)s.", one=OneOfRank(move.rank or ""))
    return NOT_NOW


def refusal(position: Position, move: Move) -> IllegalMove:
    legal = legal_moves(position)
    due = legal[0].action if legal else "end"
    if due == "end":
        return IllegalMove(RULE_OF[due], line("The game is over."))
    if due != "ask":
        return IllegalMove(RULE_OF[due], NOT_NOW)
    if move.action == "ask":
        return IllegalMove(RULE_OF[due], _why_not_ask(position, move))
    if move.action == "draw" and not position.table[STOCK]:
        return IllegalMove("go-fish-empty-stock", line("The stock is empty."))
    return IllegalMove(RULE_OF.get(move.action, RULE_OF[due]), NOT_NOW)
