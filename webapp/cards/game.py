"""What a game must answer. Shared code asks these questions, and never which game it is."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from webapp.cards.coach import Chooser, Coach
from webapp.cards.instructions import Instructions
from webapp.cards.layout import Layout
from webapp.cards.options import Choices, Options
from webapp.cards.pack import Card
from webapp.cards.position import HAND, SEATS, Move, Position, Seat, Step, Travels
from webapp.cards.view import view
from webapp.cards.wording import Wording


class IllegalMove(Exception):
    def __init__(self, rule: str, why: Wording) -> None:
        super().__init__(rule, why)
        self.rule, self.why = rule, why


class Example(NamedTuple):
    deal: int
    variations: Mapping[str, int | str] = {}


class GuessReply(NamedTuple):
    is_right: bool
    lines: tuple[Wording, ...]


class Guess(NamedTuple):
    """A question for a reader who is watching, and the reply to each card that they may tap."""

    question: Wording
    replies: Mapping[Card, GuessReply]


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    id: str
    choices: Choices
    is_race: bool = False  # there are no turns
    partners: Mapping[Seat, Seat] = field(default_factory=dict)
    words: tuple[str, ...]  # the lexicon's entries that it names, which the check holds it to

    # A short deal that meets the common rules early.
    example_deal: int
    # By rule: where to find one that the example deal does not meet.
    other_examples: Mapping[str, Example]
    # By rule: the variations of each table that is drawn beside one.
    set_ups: Mapping[str, Mapping[str, int | str]]

    # The referee, who sees every card.
    start: Callable[[Options, int], Step]
    legal_moves: Callable[[Position], list[Move]]  # everyone's, and none once the game is over
    # For a game with too many moves to list, whose `legal_moves` has only some of each kind.
    allows: Callable[[Position, Move], bool] | None = None
    perform: Callable[[Position, Move], Step]  # for a legal move; `apply` takes any
    refusal: Callable[[Position, Move], IllegalMove]
    score: Callable[[Position], int] | None = None  # the winner's points towards a match
    # What a step has in the game record besides, or instead of, the usual fields.
    recorded: Callable[[Step], Mapping[str, Any]] = lambda step: {}

    # These are given views.
    choose: Chooser  # plays the demonstrations
    tell: Callable[[Step, Seat | None], Iterable[Wording]]  # with the seat that is "you"
    lay_out: Callable[[Position, Travels], Layout]  # for the first seat
    # Who has first place at the end. With a winner they won together, and without one they drew.
    leaders: Callable[[Position], Sequence[Seat]] = lambda end: (
        [end.winner] if end.winner else end.seats
    )
    guess: Callable[[Position, Move], Guess | None]  # before the move that comes next

    coach: Coach
    instructions: Instructions | None = None  # moves for practice to ask for

    @cached_property
    def has_hands(self) -> bool:
        return HAND[SEATS[0]] in self.start(self.options(), self.example_deal).position.table

    @cached_property
    def sizes(self) -> list[int]:
        """The numbers of players that it can have."""
        return sorted({len(self.start(one, 1).position.seats) for one in self.every_option_set()})

    def options(self, **chosen: int | str) -> Options:
        for name, value in chosen.items():
            if value not in self.choices.get(name, ()):
                raise ValueError(f"{self.id} cannot be played with {name}={value!r}")
        every = ((name, chosen.get(name, values[0])) for name, values in self.choices.items())
        return Options(self.id, tuple(every))

    def every_option_set(self) -> Iterator[Options]:
        for values in product(*self.choices.values()):
            yield self.options(**dict(zip(self.choices, values, strict=True)))

    def variations(self, options: Options) -> dict[str, Any]:
        """The options that differ from the standard game."""
        return {name: value for name, value in options.values if value != self.choices[name][0]}

    def is_legal(self, position: Position, move: Move) -> bool:
        return self.allows(position, move) if self.allows else move in self.legal_moves(position)

    def apply(self, position: Position, move: Move) -> Step:
        """Raises IllegalMove, with the rule that the move breaks."""
        if not self.is_legal(position, move):
            raise self.refusal(position, move)
        return self.perform(position, move)

    def replay(self, position: Position, moves: Iterable[Move]) -> Iterator[Step]:
        """Of moves that were refereed when they were made."""
        for move in moves:
            step = self.perform(position, move)
            position = step.position
            yield step

    def computer_move(
        self, position: Position, moves: list[Move], choose: Chooser | None = None
    ) -> Move:
        """The computer's choice among one player's moves, from what that player can see."""
        if len(moves) == 1:
            return moves[0]
        return (choose or self.choose)(view(position, moves[0].player or ""), moves)
