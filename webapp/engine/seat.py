"""A game between the reader and the computer: whose move comes next, and what happens by itself."""

from typing import Literal, TypeAlias

from webapp.engine import games
from webapp.engine.computer import best_move
from webapp.engine.position import CENTRES, Move, Player, Position, Step
from webapp.engine.speed import HAND, STOCK
from webapp.engine.spit_rounds import SPIT

READER, COMPUTER = "a", "b"
CARD_ACTIONS = ("play", "shift", "draw")
MOST_PLAYS_IN_A_ROW = 3  # more would be too much to read at once

# What the reader is asked for: to start, to move cards, to pick a pile for a lone spit card,
# to slap or choose a pile, to deal again, or nothing.
Stage: TypeAlias = Literal["ready", "cards", "lone", "pile", "gathered", "over"]


def stage_of(position: Position) -> Stage:
    if position.phase != "playing":
        return position.phase
    legal = games.legal_moves(position)
    if legal[0].action == "collect":
        return "pile"
    return "lone" if len(legal) > 1 and legal[0][:2] == ("spit", READER) else "cards"


def card_moves(position: Position, player: Player) -> list[Move]:
    legal = games.legal_moves(position)
    return [move for move in legal if move.player == player and move.action in CARD_ACTIONS]


def good_move(position: Position) -> Move | None:
    """A sensible move for the reader, if they have one."""
    if stage_of(position) == "cards":
        moves = card_moves(position, READER)
    else:
        legal = games.legal_moves(position)
        moves = [move for move in legal if move.player == READER] or legal
    return best_move(position, moves) if moves else None


def tapped(position: Position, card: str | None, place: str) -> Move:
    """What the reader means by tapping `card` (a stock, or a card in the hand) and then `place`."""
    match stage_of(position), position.options.game:
        case "pile", _:
            return Move("collect", READER, place)
        case "lone", _ if card is None:
            return Move("spit", READER, SPIT[READER], place)
        case _, "spit":
            return Move("play" if place in CENTRES else "shift", READER, card, place)
        case _ if place == STOCK[READER]:
            return Move("draw", READER, place, HAND[READER])
    return Move("play", READER, card if card in CENTRES else HAND[READER], place, card)


class Turn:
    """The steps that follow from one action of the reader's, or one tick of the clock."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.steps: list[Step] = []
        self._settle()

    def make(self, move: Move) -> None:
        """Raises IllegalMove."""
        self.steps.append(games.apply(self.position, move))
        self.position = self.steps[-1].position
        self._settle()

    def _settle(self) -> None:
        """Uncovered cards turn up, and a round or game ends if the reader has no say in how."""
        legal = games.legal_moves(self.position)
        due = [move for move in legal if move.action in ("turn", "end")]
        if not due and all(move.action == "collect" and move.player != READER for move in legal):
            due = legal
        if due:
            self.make(best_move(self.position, due))

    def computer_plays(self) -> bool:
        """One play, after any draws and shifts that come first. False if it had none."""
        while moves := card_moves(self.position, COMPUTER):
            move = best_move(self.position, moves)
            self.make(move)
            if move.action == "play":
                return True
        return False

    def computer_goes_on(self, most_plays: int = MOST_PLAYS_IN_A_ROW) -> None:
        """Until the reader has a move. If the computer cannot play at all, fresh cards come."""
        if not self.computer_plays():
            self._unstick()
            return
        for _ in range(most_plays - 1):
            if card_moves(self.position, READER) or not self.computer_plays():
                return

    def computer_slaps(self) -> None:
        slaps = [move for move in games.legal_moves(self.position) if move.player == COMPUTER]
        self.make(best_move(self.position, slaps))

    def _unstick(self) -> None:
        if stage_of(self.position) != "cards" or card_moves(self.position, READER):
            return
        move = best_move(self.position, games.legal_moves(self.position))
        self.make(move)
        if move.action == "reshuffle":
            self._unstick()
