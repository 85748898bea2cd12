"""What a game must answer for the reader to play it against the computer."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, TypeAlias

from webapp.cards.layout import Layout
from webapp.cards.pack import Card
from webapp.cards.position import Move, Position, Step
from webapp.cards.wording import Wording

READER = "a"

# What the reader is asked for: to start, to move cards, to choose a place, to claim a pile, to
# deal again, or nothing.
Stage: TypeAlias = Literal["ready", "cards", "choice", "claim", "gathered", "over"]
# What the computer is taking its time over, in a race.
Wait: TypeAlias = Literal["card", "claim", "stuck"]


class Turn(Protocol):
    """The steps that follow from one action of the reader's, or one tick of the clock."""

    position: Position
    passed: bool  # the computer was due to play, and said that it could not

    def make(self, move: Move) -> None: ...

    def make_best(self, moves: list[Move]) -> Move: ...


class Taps(NamedTuple):
    """The keys of the spots that can be picked up, and of those that a tap sends a move to."""

    cards: Sequence[str] = ()
    places: Sequence[str] = ()


class Coach(Protocol):
    """`seen` is the reader's view. Only the computer's own moves are made on the real position."""

    how_to_tap: Sequence[Wording]
    how_to_type: Sequence[Wording]

    def stage(self, seen: Position) -> Stage: ...

    def taps(self, seen: Position, layout: Layout) -> Taps: ...

    def meant(self, seen: Position, card: str | None, place: str) -> Move:
        """The move, legal or not, of tapping `card` and then `place`."""

    def good_move(self, seen: Position) -> Move | None: ...

    def card_to_name(self, seen: Position, move: Move) -> Card | None: ...

    def instruction(self, seen: Position, move: Move) -> Wording: ...

    def still_to_do(self, seen: Position, move: Move) -> tuple[str, Sequence[Wording]]:
        """The rule and the words for a reader who gives up while `move` is open to them."""

    def call(self, seen: Position) -> Wording | None:
        """What the reader says aloud by pressing the main button."""

    def prompt(self, seen: Position) -> Sequence[Wording]: ...

    def worth_telling(self, steps: Sequence[Step]) -> Sequence[Step]: ...

    def table_talk(self, seen: Position, has_passed: bool, turn: int) -> Sequence[Wording]: ...

    def wait(self, seen: Position, has_passed: bool) -> Wait | None: ...

    def automatic(self, position: Position) -> list[Move]:
        """The moves of which one is made without asking."""

    def answer(self, turn: Turn, move: Move) -> None:
        """The computer's reply to the reader's move, when it waits for the reader."""

    def go_on(self, turn: Turn, is_race: bool) -> None:
        """The reader has no move, or in a race the computer's time is up."""
