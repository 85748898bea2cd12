"""Says which rule of Spit an illegal move breaks."""

from webapp.cards.game import IllegalMove
from webapp.cards.pack import is_face_up
from webapp.cards.position import Move, Position, card_of
from webapp.cards.wording import line
from webapp.games.racing.rules import (
    CENTRES,
    GAME_OVER,
    NOT_STARTED,
    NOT_YOUR_CARD,
    PLAYERS,
    TAKEN_BACK,
    misfit,
    out_of_place,
)
from webapp.games.spit.moves import legal_moves
from webapp.games.spit.rounds import stocks_of

ROUND_OVER = line("The round is over.")


def _of_a_card(position: Position, move: Move) -> IllegalMove:
    if move.source in CENTRES:
        return IllegalMove("spit-final", TAKEN_BACK)
    rule, table = f"spit-{move.action}", position.table
    stocks = stocks_of(position, move.player) if move.player in PLAYERS else ()
    if move.source not in stocks or not table[move.source] or move.cards:
        return IllegalMove(rule, NOT_YOUR_CARD)
    if move.action == "turn":
        return IllegalMove(rule, line("That card is face up already."))
    if not is_face_up(card_of(position, move)):
        return IllegalMove("spit-turn", line("That card is face down."))
    if move.action == "shift":
        if move.target in stocks and not table[move.target]:
            return IllegalMove(rule, line("There is no other card under that card."))
        return IllegalMove(rule, line("That space is not empty."))
    if move.target in CENTRES and not table[move.target]:
        return IllegalMove("spit-short", line("There is only one pile in this round."))
    return misfit(position, move)


def _between_rounds(position: Position, move: Move, legal: list[Move]) -> IllegalMove:
    if position.phase == "gathered":
        return IllegalMove("spit-redeal", ROUND_OVER)
    chooses = move.action == "collect" and position.options["pile"] == "choose"
    if chooses and move.player not in {option.player for option in legal}:
        return IllegalMove("spit-choose", line("The other player will choose the pile."))
    return IllegalMove("spit-round-end", ROUND_OVER)


def refusal(position: Position, move: Move) -> IllegalMove:
    legal = legal_moves(position)
    due = {option.action for option in legal}
    if due <= {"end"}:
        return IllegalMove("spit-win", GAME_OVER)
    if position.phase == "ready":
        return IllegalMove("spit-start", NOT_STARTED)
    if due <= {"collect", "deal"}:
        return _between_rounds(position, move, legal)
    match move.action:
        case "play" | "turn" | "shift":
            return _of_a_card(position, move)
        case "spit" if "spit" in due:
            rule = "spit-alone" if legal[0].player else "spit-stuck"
            return IllegalMove(rule, line("The spit card must go on the other pile."))
        case "collect" | "deal":
            return IllegalMove("spit-round-end", line("The round is not over yet."))
    return out_of_place(position, move)
