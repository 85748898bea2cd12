"""What a game must answer for the reader to play it against the computer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol, TypeAlias

from webapp.cards.layout import Layout
from webapp.cards.pack import Card
from webapp.cards.position import Move, Position, Seat, Step
from webapp.cards.wording import Speech, Wording

READER = "a"

# What the reader is asked for: to start, to move cards, to choose a place, to claim a pile, to
# reply to a question, to listen to the others, to deal again, or nothing.
Stage: TypeAlias = Literal[
    "ready", "cards", "choice", "claim", "reply", "listening", "gathered", "over"
]
# What the computer is taking its time over, in a race.
Wait: TypeAlias = Literal["card", "claim", "stuck"]
# A computer player: it picks one of its moves, given its view.
Chooser: TypeAlias = Callable[[Position, list[Move]], Move]


class Turn(Protocol):
    """The steps that follow from one action of the reader's, or one tick of the clock."""

    position: Position
    passed: bool  # the computer was due to play, and said that it could not

    def make(self, move: Move) -> None: ...

    def best(self, moves: list[Move]) -> Move: ...

    def make_best(self, moves: list[Move]) -> Move: ...


class Taps(NamedTuple):
    """The keys of the spots that can be picked up, and of those that a tap sends a move to."""

    cards: Sequence[str] = ()
    places: Sequence[str] = ()


class ToSay(NamedTuple):
    """The sentence about a card's rank that the reader must make for a move to count."""

    card: Card
    right: Sequence[Wording]  # ours first
    slips: Mapping[Wording, Wording]  # what is near enough, with what was meant
    others: Sequence[Wording]  # the same sentence about other ranks


class ToAnswer(NamedTuple):
    """A question that waits for the reader: do they hold this rank?"""

    speech: Speech
    rank: str
    yes: Wording
    no: Wording
    spot: str | None  # the key of the cards to hand over, if they have any


class Coach(ABC):
    """`seen` is the reader's view. Only the computer's own moves are made on the real position.
    A game answers the abstract methods, and of the rest those that apply to it."""

    is_spoken = False  # played by talking, so the talk takes the middle of the screen
    settings: Collection[str] = ()  # the names of those that the play page offers
    computers: Mapping[str, Chooser] = {}  # the default first. With none, the game's own plays.
    how_to_tap: Sequence[Wording] = ()
    how_to_type: Sequence[Wording] = ()

    @abstractmethod
    def stage(self, seen: Position) -> Stage: ...

    @abstractmethod
    def taps(self, seen: Position, layout: Layout) -> Taps: ...

    @abstractmethod
    def meant(self, seen: Position, card: str | None, place: str) -> Move:
        """The move, legal or not, of tapping `card` and then `place`."""

    @abstractmethod
    def good_move(self, seen: Position) -> Move | None: ...

    @abstractmethod
    def instruction(self, seen: Position, move: Move) -> Wording: ...

    @abstractmethod
    def worth_telling(self, steps: Sequence[Step]) -> Sequence[Step]: ...

    @abstractmethod
    def automatic(self, position: Position) -> list[Move]:
        """The moves of which one is made without asking."""

    @abstractmethod
    def answer(self, turn: Turn, move: Move) -> None:
        """The computer's reply to the reader's move, when it waits for the reader."""

    @abstractmethod
    def go_on(self, turn: Turn, is_race: bool) -> None:
        """The reader has no move, or in a race the computer's time is up."""

    def taps_for(self, seen: Position, move: Move) -> tuple[str | None, str | None]:
        """The card and the place that make a move."""
        return move.card or move.source, move.target

    def leaders(self, seen: Position) -> Sequence[Seat]:
        """Who has first place in a finished game."""
        return [seen.winner] if seen.winner else seen.seats

    def card_to_name(self, seen: Position, move: Move) -> Card | None:
        """For "say it to play it"."""
        return None

    def to_say(self, seen: Position, move: Move) -> ToSay | None:
        return None

    def to_answer(self, seen: Position) -> ToAnswer | None:
        return None

    def still_to_do(self, seen: Position, move: Move) -> tuple[str, Sequence[Wording]] | None:
        """The rule and the words for a reader who gives up while `move` is open to them."""
        return None

    def call(self, seen: Position) -> Wording | None:
        """What the reader says aloud by pressing the main button."""
        return None

    def prompt(self, seen: Position) -> Sequence[Wording]:
        return []

    def remarks(self, step: Step) -> Sequence[Speech]:
        """What the computer players say after a step has been told."""
        return []

    def pleased(self, step: Step) -> Seat | None:
        return step.position.winner

    def table_talk(self, seen: Position, has_passed: bool, turn: int) -> Sequence[Wording]:
        return []

    def wait(self, seen: Position, has_passed: bool) -> Wait | None:
        return None
