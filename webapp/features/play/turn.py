"""The steps that follow from one action of a person's, or one tick of the clock."""

from collections.abc import Collection, Mapping

from webapp.cards.position import Move, Position, Seat, Step
from webapp.games import GAMES


class RefereedTurn:
    """Makes moves, and after each one whatever then happens by itself."""

    def __init__(self, position: Position, computers: Mapping[Seat, str]) -> None:
        self._game = GAMES[position.options.game]
        self._choosers = {
            seat: self._game.coach.computers.get(name) for seat, name in computers.items()
        }
        self.computers: Collection[Seat] = computers.keys()
        self.position = position
        self.steps: list[Step] = []
        self.passed: set[Seat] = set()
        self._settle()

    def make(self, move: Move) -> None:
        """Raises IllegalMove."""
        self._apply(move)
        self._settle()

    def best(self, moves: list[Move]) -> Move:
        choose = self._choosers.get(moves[0].player or "")
        return self._game.computer_move(self.position, moves, choose)

    def make_best(self, moves: list[Move]) -> Move:
        move = self.best(moves)
        self.make(move)
        return move

    def _apply(self, move: Move) -> None:
        self.steps.append(self._game.apply(self.position, move))
        self.position = self.steps[-1].position

    def _settle(self) -> None:
        while due := self._game.coach.automatic(self.position, self.computers):
            self._apply(self.best(due))
