"""The steps that follow from one action of the reader's, or one tick of the clock."""

from webapp.cards.position import Move, Position, Step
from webapp.games import GAMES


class RefereedTurn:
    """Makes moves, and after each one whatever then happens by itself."""

    def __init__(self, position: Position, computer: str = "") -> None:
        self._game = GAMES[position.options.game]
        computers = self._game.coach.computers
        self._choose = computers.get(computer or next(iter(computers), ""))
        self.position = position
        self.steps: list[Step] = []
        self.passed = False
        self._settle()

    def make(self, move: Move) -> None:
        """Raises IllegalMove."""
        self.steps.append(self._game.apply(self.position, move))
        self.position = self.steps[-1].position
        self._settle()

    def best(self, moves: list[Move]) -> Move:
        return self._game.computer_move(self.position, moves, self._choose)

    def make_best(self, moves: list[Move]) -> Move:
        move = self.best(moves)
        self.make(move)
        return move

    def _settle(self) -> None:
        if due := self._game.coach.automatic(self.position):
            self.make_best(due)
