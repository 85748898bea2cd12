"""What the coaches of games of turns share: who waits for whom, and the telling of a turn."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Sequence

from webapp.cards.coach import Coach, News, Offer, Turn, Viewpoint, told_and_ending
from webapp.cards.position import Move, Position, Seat, Step
from webapp.cards.wording import Wording, line


class TurnsCoach(Coach):
    settings: Collection[str] = ("computer", "level")
    how_to_type: Sequence[Wording] = (line("Choose a card with Tab, and play it with Enter."),)

    @abstractmethod
    def legal_moves(self, position: Position) -> list[Move]: ...

    @abstractmethod
    def own_turn(self, seat: Seat, seen: Position) -> Offer: ...

    @abstractmethod
    def tell(self, step: Step, at: Viewpoint) -> Iterable[Wording]: ...

    def waits(self, position: Position, move: Move, computers: Collection[Seat]) -> bool:
        """Whether the move that is due needs a person to make it, or to go on to it."""
        return move.action != "end" and move.player not in (None, *computers)

    def pleased(self, step: Step) -> Collection[Seat | None]:
        return (step.position.winner,)

    def offer(self, seat: Seat, at: Viewpoint) -> Offer:
        if at.seen.phase == "over":
            return Offer("over")
        return self.own_turn(seat, at.seen) if at.seen.to_move == seat else Offer("listening")

    def news(self, at: Viewpoint) -> News:
        told, ending = told_and_ending(at.steps, lambda step: self.tell(step, at))
        pleased = [seat for step in at.steps for seat in self.pleased(step)]
        return News(told, at.steps[-1].rules if at.steps else (), pleased, ending=ending)

    def automatic(self, position: Position, computers: Collection[Seat]) -> list[Move]:
        moves = self.legal_moves(position)
        return [] if moves and self.waits(position, moves[0], computers) else moves

    def answer(self, turn: Turn, move: Move) -> None:
        """The computer's moves have been made already, unless they wait."""

    def go_on(self, turn: Turn, is_timed: bool) -> None:
        moves = self.legal_moves(turn.position)
        if moves and moves[0].player in (None, *turn.computers):
            turn.make_best(moves)
