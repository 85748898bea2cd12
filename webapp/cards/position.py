"""Positions, moves and steps: the values that every game is played with."""

from collections.abc import Mapping
from functools import cache
from hashlib import blake2b
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

import msgspec
from msgspec.structs import replace

from webapp.cards.options import Options
from webapp.cards.pack import Card, Pile, face_down

Seat: TypeAlias = str  # one of SEATS
Place: TypeAlias = str  # as in the game record. A seat's own places start with it and a dot.
Table: TypeAlias = Mapping[Place, Pile]
Travels: TypeAlias = tuple[tuple[Place, Place], ...]  # from and to, for each card that moved
# Dealt and waiting to start; under way; gathered and waiting for a deal; finished.
Phase: TypeAlias = Literal["ready", "playing", "gathered", "over"]

SEATS = ("a", "b", "c", "d")
NAMES = ("morag", "calum", "mairi", "seumas")  # by seat, as ids of the lexicon
HAND = {seat: f"{seat}.hand" for seat in SEATS}


# Saved games hold positions and moves as lists of their fields, so a new field goes last.
class Position(msgspec.Struct, frozen=True, gc=False, array_like=True):
    options: Options
    deal: int
    table: Table
    phase: Phase = "ready"
    round: int = 1
    shuffles: int = 0
    to_move: Seat | None = None  # nobody, in a race
    # What everyone at the table knows and the cards do not show. Each game has its own keys.
    notes: Mapping[str, str] = MappingProxyType({})
    winner: Seat | None = None
    names: tuple[str, ...] = NAMES

    @property
    def seats(self) -> tuple[Seat, ...]:
        return _owners_of(*self.table)

    def with_piles(self, changes: dict[Place, Pile]) -> "Position":
        table = self.table | changes  # type: ignore[operator]  # unpacking a proxy is far slower
        return replace(self, table=MappingProxyType(table))

    def with_notes(self, **changes: str | None) -> "Position":
        """An empty note is dropped."""
        notes = {name: note for name, note in {**self.notes, **changes}.items() if note}
        return replace(self, notes=MappingProxyType(notes))

    def shuffled(self, cards: Pile) -> Pile:
        """The order comes from a hash, because a deal must be the same on every Python for ever.
        Add one to `shuffles` afterwards."""
        seed = f"{self.options.game} {self.deal} {self.shuffles} "
        return tuple(
            sorted(face_down(cards), key=lambda card: blake2b((seed + card).encode()).digest())
        )


class Move(msgspec.Struct, frozen=True, gc=False, array_like=True):
    """`cards` come from a hand. Without any, a move takes the top of `source`, or all of it."""

    action: str
    player: Seat | None = None
    source: Place | None = None
    target: Place | None = None
    cards: Pile = ()
    rank: str | None = None  # that is asked for, laid down or claimed
    suit: str | None = None  # that is called


class Step(NamedTuple):
    move: Move
    before: Position
    position: Position
    rules: tuple[str, ...]  # the most telling first
    travels: Travels = ()


def owner_of(place: Place | None) -> Seat:
    """For one of a seat's own places."""
    return (place or "").partition(".")[0]


@cache  # a deal asks thousands of times, and a game has few tables
def _owners_of(*places: Place) -> tuple[Seat, ...]:
    return tuple(seat for seat in SEATS if seat in map(owner_of, places))


def card_of(position: Position, move: Move) -> Card:
    """The one card that a move takes."""
    return move.cards[0] if move.cards else position.table[move.source or ""][-1]


def top_card_moved(table: Table, source: Place, target: Place) -> dict[Place, Pile]:
    """The two piles after the top card of `source` goes face up on `target`."""
    *rest, card = table[source]
    if source == target:
        return {source: (*rest, card.upper())}
    return {source: tuple(rest), target: (*table[target], card.upper())}
