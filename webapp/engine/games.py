"""The questions that either game answers: how it starts, what is legal, what a move does."""

from webapp.engine import speed, spit
from webapp.engine.options import Options
from webapp.engine.position import Move, Position, Step
from webapp.engine.refusals import refusal


def start(options: Options, deal: int) -> Step:
    return (spit.start if options.game == "spit" else speed.start)(options, deal)


def legal_moves(position: Position) -> list[Move]:
    """Both players' moves, for there are no turns. There are none once the game is over."""
    return (spit.legal_moves if position.options.game == "spit" else speed.legal_moves)(position)


def perform(position: Position, move: Move) -> Step:
    """For a move taken from `legal_moves`. Any other goes through `apply`."""
    return (spit.perform if position.options.game == "spit" else speed.perform)(position, move)


def apply(position: Position, move: Move) -> Step:
    """Raises IllegalMove, with the rule that the move breaks."""
    legal = legal_moves(position)
    if move not in legal:
        raise refusal(position, move, legal)
    return perform(position, move)
