"""Says which rule an illegal move breaks."""

from enum import Enum, auto

from webapp.cards.pack import are_neighbours, is_face_up
from webapp.engine.position import CENTRES, Move, Position
from webapp.engine.speed import HAND, HAND_SIZE, STOCK
from webapp.engine.spit_rounds import stocks_of


class Reason(Enum):
    GAME_OVER = auto()
    NOT_STARTED = auto()
    ROUND_OVER = auto()
    ROUND_NOT_OVER = auto()
    NOT_NOW = auto()
    NOT_STUCK = auto()
    OTHER_PILE = auto()
    NOT_THE_CHOOSER = auto()
    TAKEN_BACK = auto()
    NOT_YOUR_CARD = auto()
    FACE_DOWN = auto()
    NOTHING_TO_TURN = auto()
    NOT_THE_CENTRE = auto()
    NO_PILE = auto()
    NOT_A_NEIGHBOUR = auto()
    SAME_COLOUR = auto()
    NOT_A_SPACE = auto()
    UNCOVERS_NOTHING = auto()
    HAND_FULL = auto()
    STOCK_EMPTY = auto()


class IllegalMove(Exception):
    def __init__(self, rule: str, reason: Reason) -> None:
        super().__init__(f"{rule}: {reason.name}")
        self.rule, self.reason = rule, reason


def _refuse_card_move(position: Position, move: Move) -> IllegalMove:
    game = position.options.game
    pile = position.table.get(move.source or "", ())
    if game == "spit":
        if move.source in CENTRES:
            return IllegalMove("spit-final", Reason.TAKEN_BACK)
        rule = f"spit-{move.action}"
        own = move.player in HAND and move.source in stocks_of(position, move.player)
        card = pile[-1] if own and pile and not move.card else None
    else:
        rule = "speed-play"
        if move.source in CENTRES:
            return IllegalMove(rule, Reason.TAKEN_BACK)
        card = (
            move.card if move.source == HAND.get(move.player or "") and move.card in pile else None
        )
    if card is None:
        return IllegalMove(rule, Reason.NOT_YOUR_CARD)
    if move.action == "turn":
        return IllegalMove(rule, Reason.NOTHING_TO_TURN)
    if not is_face_up(card):
        return IllegalMove("spit-turn", Reason.FACE_DOWN)
    target = position.table.get(move.target or "", ())
    if move.action == "shift":
        is_space = move.target in stocks_of(position, move.player or "") and not target
        return IllegalMove(rule, Reason.UNCOVERS_NOTHING if is_space else Reason.NOT_A_SPACE)
    if move.target not in CENTRES:
        return IllegalMove(rule, Reason.NOT_THE_CENTRE)
    if not target:
        return IllegalMove("spit-short", Reason.NO_PILE)
    if are_neighbours(card, target[-1]):
        return IllegalMove(f"{game}-colours", Reason.SAME_COLOUR)
    return IllegalMove(rule, Reason.NOT_A_NEIGHBOUR)


def _refuse_draw(position: Position, move: Move) -> IllegalMove:
    player = move.player or ""
    if (move.source, move.target) != (STOCK.get(player, ""), HAND.get(player)):
        return IllegalMove("speed-draw", Reason.NOT_YOUR_CARD)
    full = len(position.table[HAND[player]]) == HAND_SIZE
    return IllegalMove("speed-draw", Reason.HAND_FULL if full else Reason.STOCK_EMPTY)


def _refuse_between_rounds(position: Position, move: Move, legal: list[Move]) -> IllegalMove:
    if position.phase == "gathered":
        return IllegalMove("spit-redeal", Reason.ROUND_OVER)
    choosers = {option.player for option in legal}
    if (
        move.action == "collect"
        and position.options.pile == "choose"
        and move.player not in choosers
    ):
        return IllegalMove("spit-choose", Reason.NOT_THE_CHOOSER)
    return IllegalMove("spit-round-end", Reason.ROUND_OVER)


def refusal(position: Position, move: Move, legal: list[Move]) -> IllegalMove:
    """Why `move` is not among the `legal` ones."""
    game = position.options.game
    due = {option.action for option in legal}
    if due <= {"end"}:
        drawn = not (legal[0].player if legal else position.winner)
        return IllegalMove("speed-dead" if drawn else f"{game}-win", Reason.GAME_OVER)
    if position.phase == "ready":
        return IllegalMove(f"{game}-start", Reason.NOT_STARTED)
    if due <= {"collect", "deal"}:
        return _refuse_between_rounds(position, move, legal)
    match game, move.action:
        case ("spit", "play" | "turn" | "shift") | ("speed", "play"):
            return _refuse_card_move(position, move)
        case "speed", "draw":
            return _refuse_draw(position, move)
        case "spit", "spit" if "spit" in due:
            lone = legal[0].player
            return IllegalMove("spit-alone" if lone else "spit-stuck", Reason.OTHER_PILE)
        case "spit", "collect" | "deal":
            return IllegalMove("spit-round-end", Reason.ROUND_NOT_OVER)
        case "speed", "spit" | "reshuffle" if due <= {"spit", "reshuffle"}:
            rule = "speed-reshuffle" if "reshuffle" in due | {move.action} else "speed-stuck"
            return IllegalMove(rule, Reason.NOT_NOW)
        case _, "spit" | "reshuffle":
            return IllegalMove(f"{game}-stuck", Reason.NOT_STUCK)
    return IllegalMove(f"{game}-win" if move.action == "end" else f"{game}-play", Reason.NOT_NOW)
