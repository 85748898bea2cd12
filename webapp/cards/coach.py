"""What a game must answer for people to play it, at any of its seats."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol, TypeAlias

from webapp.cards.layout import Sign
from webapp.cards.pack import Card
from webapp.cards.position import Move, Position, Seat, Step
from webapp.cards.wording import CardName, Phrase, Speech, Wording

# What a seat is asked for: to start, to move cards, to choose a place, to claim a pile, to reply,
# to listen to the others, to deal again, or nothing.
Stage: TypeAlias = Literal[
    "ready", "cards", "choice", "claim", "reply", "listening", "gathered", "over"
]
# What the computer is taking its time over, in a race.
Wait: TypeAlias = Literal["card", "claim", "stuck"]
# A computer player: it picks one of its moves, given its view.
Chooser: TypeAlias = Callable[[Position, list[Move]], Move]


class Viewpoint(NamedTuple):
    """All that one seat knows. Whatever it is shown is made from this."""

    seat: Seat | None  # none for a watcher
    seen: Position
    steps: Sequence[Step] = ()  # the last turn's, as it saw them
    computers: Sequence[Seat] = ()
    passed: Collection[Seat] = ()  # who has had nothing to play since the last move
    turn: int = 0


class Taps(NamedTuple):
    """How a move is made: the spots that are picked, by their keys, and then what sends it."""

    cards: tuple[str, ...] = ()
    to: str | None = None  # a spot's key, or a reply's value


class Reply(NamedTuple):
    """A button that makes a move by saying something."""

    value: str
    words: Phrase
    shortcut: str
    takes_cards: bool = False


class Offer(NamedTuple):
    """What a seat can do now."""

    stage: Stage
    best: Move | None = None  # for a hint, and for "Do it for me"
    cards: Sequence[str] = ()  # the keys of the spots that can be picked
    places: Sequence[str] = ()  # and of those that send a move
    takes_several: bool = False  # of `cards`
    signs: Sequence[Sign] = ()  # buttons that send a move, as a place does
    replies: Sequence[Reply] = ()
    heard: Speech | None = None  # what waits for one of the replies
    is_free: bool = False  # any reply is legal. Or else only one is, and it tests understanding.
    call: Phrase | None = None  # what is said aloud to go on, by a seat with nothing to play
    prompt: Sequence[Wording] = ()
    wait: Wait | None = None


class Advice(NamedTuple):
    words: Wording
    taps: Taps = Taps()  # with none, it is the main button


class ToSay(NamedTuple):
    """What must be said for a move to count."""

    words: Phrase | CardName
    card: Card = ""  # that it is about, if any
    others: Sequence[Phrase] = ()  # wrong things to say, for choices and spare tiles


class News(NamedTuple):
    """The last turn, as one seat hears it."""

    told: Sequence[Wording] = ()
    rules: tuple[str, ...] = ()
    pleased: Collection[Seat | None] = ()
    talk: Sequence[Wording] = ()  # a computer player's last word
    ending: Sequence[Wording] = ()  # the result and its reason, once the game is over


def told_and_ending(
    steps: Sequence[Step], tell: Callable[[Step], Iterable[Wording]]
) -> tuple[list[Wording], list[Wording]]:
    told = [words for step in steps if step.move.action != "end" for words in tell(step)]
    return told, [words for step in steps if step.move.action == "end" for words in tell(step)]


class Turn(Protocol):
    """The steps that follow from one action of a person's, or one tick of the clock."""

    position: Position
    computers: Collection[Seat]
    passed: set[Seat]  # the computers that were due to play, and could not

    def make(self, move: Move) -> None: ...

    def best(self, moves: list[Move]) -> Move: ...

    def make_best(self, moves: list[Move]) -> Move: ...


class Coach(ABC):
    settings: Collection[str] = ()  # the names of those that the play page offers
    computers: Mapping[str, Chooser] = {}  # the default first. With none, the game's own plays.
    short_game: Mapping[str, int | str] = {}  # the options to offer a beginner, if any
    how_to_tap: Sequence[Wording] = ()
    how_to_type: Sequence[Wording] = ()

    # These see only what one seat does.

    @abstractmethod
    def offer(self, seat: Seat, at: Viewpoint) -> Offer: ...

    @abstractmethod
    def meant(self, seat: Seat, seen: Position, taps: Taps) -> Move:
        """The move, legal or not, that the taps make."""

    @abstractmethod
    def advice(self, seen: Position, move: Move) -> Advice: ...

    @abstractmethod
    def to_say(self, seat: Seat, seen: Position, move: Move) -> ToSay | None: ...

    @abstractmethod
    def news(self, at: Viewpoint) -> News: ...

    # These are the referee's, who sees every card.

    @abstractmethod
    def automatic(self, position: Position, computers: Collection[Seat]) -> list[Move]:
        """The moves of which one is made at once, since no person has a say."""

    @abstractmethod
    def answer(self, turn: Turn, move: Move) -> None:
        """What the computer does straight after a person's move, when it is not on a clock."""

    @abstractmethod
    def go_on(self, turn: Turn, is_timed: bool) -> None:
        """No person has anything to play, or else the computer's time is up."""
