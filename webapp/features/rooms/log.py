"""What a room's log is made of. This is a stored format: tests/samples/rooms-1.json pins it.

It holds every move, the computer's too, so a log replays the same whatever they later choose.
"""

from typing import TypeAlias

import msgspec

from webapp.cards.position import Move, Seat


class _Entry(msgspec.Struct, frozen=True, tag=str.lower, omit_defaults=True):
    pass


class Chose(_Entry, frozen=True):
    """The game to play next. The people close up if it has fewer seats."""

    game: str
    options: dict[str, int | str]


class Sat(_Entry, frozen=True):
    """Someone takes a seat, changes their seat or looks, or comes back."""

    seat: Seat
    who: str
    name: str
    face: str


class Left(_Entry, frozen=True):
    """Before a game, the seat is free again. In one, the computer has it."""

    seat: Seat


class Asked(_Entry, frozen=True):
    """A watcher wants a seat. With no `who`, the table has said no."""

    seat: Seat
    who: str = ""


class Dealt(_Entry, frozen=True):
    deal: int
    names: tuple[str, ...]  # by seat
    moves: tuple[Move, ...] = ()  # those that came before anyone had a say


class Played(_Entry, frozen=True):
    """What came of one action of a person's. With no moves, they had nothing to play."""

    seat: Seat
    moves: tuple[Move, ...] = ()
    passed: tuple[Seat, ...] = ()


class Agreed(_Entry, frozen=True):
    """To another game."""

    seat: Seat


class Said(_Entry, frozen=True):
    seat: Seat
    phrase: str  # an id of the lexicon
    to: Seat | None = None


LogEntry: TypeAlias = Chose | Sat | Left | Asked | Dealt | Played | Agreed | Said

_decoder: msgspec.json.Decoder[LogEntry] = msgspec.json.Decoder(LogEntry)


def as_text(entry: LogEntry) -> str:
    return msgspec.json.encode(entry).decode()


def from_text(text: str) -> LogEntry:
    return _decoder.decode(text)
