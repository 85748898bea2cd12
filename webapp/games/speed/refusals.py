"""Says which rule of Speed an illegal move breaks."""

from webapp.cards.game import IllegalMove
from webapp.cards.position import HAND, Move, Position
from webapp.cards.wording import Wording, line
from webapp.games.racing.rules import (
    CENTRES,
    GAME_OVER,
    NOT_NOW,
    NOT_STARTED,
    NOT_YOUR_CARD,
    PLAYERS,
    TAKEN_BACK,
    misfit,
    out_of_place,
)
from webapp.games.speed.moves import HAND_SIZE, STOCK, legal_moves


def _of_a_play(position: Position, move: Move) -> IllegalMove:
    if move.source in CENTRES:
        return IllegalMove("speed-play", TAKEN_BACK)
    own_hand = move.player in PLAYERS and move.source == HAND[move.player]
    if not own_hand or move.cards not in [(card,) for card in position.table[move.source or ""]]:
        return IllegalMove("speed-play", NOT_YOUR_CARD)
    return misfit(position, move)


def _why_no_draw(position: Position, move: Move) -> Wording:
    player = move.player or ""
    if (move.source, move.target) != (STOCK.get(player, ""), HAND.get(player)):
        return NOT_YOUR_CARD
    if len(position.table[HAND[player]]) == HAND_SIZE:
        return line("You have five cards in your hand already.")
    return line("Your stock is empty.")


def refusal(position: Position, move: Move) -> IllegalMove:
    legal = legal_moves(position)
    due = {option.action for option in legal}
    if due <= {"end"}:
        winner = legal[0].player if legal else position.winner
        return IllegalMove("speed-win" if winner else "speed-dead", GAME_OVER)
    if position.phase == "ready":
        return IllegalMove("speed-start", NOT_STARTED)
    match move.action:
        case "play":
            return _of_a_play(position, move)
        case "draw":
            return IllegalMove("speed-draw", _why_no_draw(position, move))
        case "spit" | "reshuffle" if due <= {"spit", "reshuffle"}:
            rule = "speed-reshuffle" if "reshuffle" in due | {move.action} else "speed-stuck"
            return IllegalMove(rule, NOT_NOW)
    return out_of_place(position, move)
