"""Go Fish between the reader and the computer."""

from collections.abc import Sequence

from webapp.cards.coach import READER, Stage, Taps, Turn, Wait
from webapp.cards.layout import Layout
from webapp.cards.pack import Card
from webapp.cards.position import HAND, Move, Position, Step
from webapp.cards.wording import Wording, line
from webapp.games.go_fish.computer import sharp
from webapp.games.go_fish.moves import legal_moves
from webapp.games.go_fish.narration import question_of


class GoFishCoach:
    how_to_tap: Sequence[Wording] = (line("Choose one of your own cards first."),)
    how_to_type: Sequence[Wording] = how_to_tap

    def stage(self, seen: Position) -> Stage:
        return "cards" if seen.phase == "playing" else seen.phase

    def taps(self, seen: Position, layout: Layout) -> Taps:
        hands = [HAND[seat] for seat in seen.seats if seat != READER]
        return Taps([spot.key for spot in layout[-1].spots], hands)

    def meant(self, seen: Position, card: str | None, place: str) -> Move:
        return Move("ask", READER, place, HAND[READER], rank=card and card[0])

    def good_move(self, seen: Position) -> Move | None:
        moves = legal_moves(seen)
        return sharp(seen, moves) if moves else None

    def card_to_name(self, seen: Position, move: Move) -> Card | None:
        return None

    def instruction(self, seen: Position, move: Move) -> Wording:
        return question_of(seen, move, READER)

    def still_to_do(self, seen: Position, move: Move) -> tuple[str, Sequence[Wording]]:
        return "go-fish-ask", [line("You still have a move.")]

    def call(self, seen: Position) -> Wording | None:
        return None

    def prompt(self, seen: Position) -> Sequence[Wording]:
        return []

    def worth_telling(self, steps: Sequence[Step]) -> Sequence[Step]:
        return steps

    def table_talk(self, seen: Position, has_passed: bool, turn: int) -> Sequence[Wording]:
        return []

    def wait(self, seen: Position, has_passed: bool) -> Wait | None:
        return None

    def automatic(self, position: Position) -> list[Move]:
        legal = legal_moves(position)
        return [move for move in legal if (move.action, move.player) != ("ask", READER)]

    def answer(self, turn: Turn, move: Move) -> None:
        """The answer is automatic."""

    def go_on(self, turn: Turn, is_race: bool) -> None:
        """The reader always has a move."""
