"""A room, as its log adds up. Nothing here decides anything: an entry was checked when made."""

from datetime import datetime
from functools import cache, cached_property
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from webapp.cards.demonstration import PlayedGame
from webapp.cards.game import Game
from webapp.cards.options import Options
from webapp.cards.position import NAMES, SEATS, Seat
from webapp.features.play.match import Match
from webapp.features.rooms.log import Agreed, Asked, Chose, Dealt, Left, LogEntry, Played, Said, Sat
from webapp.features.rooms.looks import Looks, free_looks
from webapp.games import GAMES

REMEMBERED_REMARKS = 50


class Logged(NamedTuple):
    number: int
    made_at: datetime
    entry: LogEntry


class Person(NamedTuple):
    who: str
    looks: Looks
    has_left: bool = False  # the computer has their seat, until they come back
    last_played: int = 0  # the number of that entry


class Request(NamedTuple):
    number: int
    who: str


class Remark(NamedTuple):
    number: int
    made_at: datetime
    said: Said


@cache
def seats_of(options: Options) -> tuple[Seat, ...]:
    game = GAMES[options.game]
    return game.start(options, game.example_deal).position.seats


class Room(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    id: str
    last: Logged
    options: Options
    seats: tuple[Seat, ...]
    people: dict[Seat, Person] = {}
    requests: dict[Seat, Request] = {}
    remarks: tuple[Remark, ...] = ()
    # From the first deal on.
    match: Match | None = None
    played: PlayedGame | None = None  # so far
    dealt_in: int = 0  # the number of an entry, as is the next
    moved_in: int = 0
    waiting_since: datetime  # for whatever must happen next
    agreed: tuple[Seat, ...] = ()
    wins: dict[Seat, int] = {}
    finished: tuple[PlayedGame, ...] = ()

    @property
    def game(self) -> Game:
        return GAMES[self.options.game]

    @property
    def length(self) -> int:
        return self.last.number

    @cached_property
    def playing(self) -> dict[Seat, Person]:
        return {seat: one for seat, one in sorted(self.people.items()) if not one.has_left}

    @property
    def free_seats(self) -> list[Seat]:
        """Those that anyone with the link may take."""
        is_open = self.match is None or not self.playing
        return [seat for seat in self.seats if seat not in self.playing] if is_open else []

    @property
    def computers(self) -> dict[Seat, str]:
        gentlest = next(iter(self.game.coach.computers), "")
        return {seat: gentlest for seat in self.seats if seat not in self.playing}

    @cached_property
    def looks(self) -> dict[Seat, Looks]:
        """For every seat. The computer's players take what the people have left."""
        looks = {seat: person.looks for seat, person in self.people.items()}
        names = dict(zip(SEATS, self.played.names if self.played else NAMES, strict=False))
        for seat in self.seats:
            if seat not in looks:
                looks[seat] = free_looks({}, Looks(names[seat]), list(looks.values()))
        return looks

    @cached_property
    def awaited(self) -> list[Seat]:
        """The people who have something to do."""
        if self.match is None:
            return []
        if self.match.is_over:
            return [seat for seat in self.playing if seat not in self.agreed]
        return [seat for seat in self.playing if not self.match.is_waiting(seat)]

    def seat_of(self, who: str) -> Seat | None:
        """Even if the computer is playing for them."""
        return next((seat for seat, person in self.people.items() if person.who == who), None)

    def after(self, logged: Logged) -> "Room":
        room = replace(self, last=logged)
        match entry := logged.entry:
            case Chose():
                return _chose(room, entry)
            case Sat():
                return _sat(room, entry)
            case Left():
                return _left(room, entry)
            case Asked():
                return _asked(room, entry)
            case Dealt():
                return _dealt(room, entry)
            case Played():
                return _played(room, entry)
            case Agreed():
                return _stirred(replace(room, agreed=(*room.agreed, entry.seat)))
            case Said():
                remark = Remark(logged.number, logged.made_at, entry)
                return replace(room, remarks=(*room.remarks, remark)[-REMEMBERED_REMARKS:])


def opened(room_id: str, first: Logged) -> Room:
    assert isinstance(first.entry, Chose)
    options = GAMES[first.entry.game].options(**first.entry.options)
    seats = seats_of(options)
    return Room(id=room_id, last=first, options=options, seats=seats, waiting_since=first.made_at)


def _stirred(room: Room) -> Room:
    return replace(room, waiting_since=room.last.made_at)


def _chose(room: Room, entry: Chose) -> Room:
    fresh, people = opened(room.id, room.last), room.playing
    if not set(people) <= set(fresh.seats):
        people = dict(zip(fresh.seats, people.values(), strict=False))
    return replace(fresh, people=people, finished=room.finished)


def _with_people(room: Room, people: dict[Seat, Person]) -> Room:
    """Whoever had nothing to play, or was ready for more, says so again to the new table."""
    room = replace(room, people=people, agreed=())
    match = room.match and replace(room.match, computers=room.computers, passed=())
    return _stirred(replace(room, match=match))


def _sat(room: Room, entry: Sat) -> Room:
    others = {seat: person for seat, person in room.people.items() if person.who != entry.who}
    earlier = room.people.get(entry.seat)
    person = Person(
        entry.who, Looks(entry.name, entry.face), False, earlier.last_played if earlier else 0
    )
    requests = {
        seat: request
        for seat, request in room.requests.items()
        if seat != entry.seat and request.who != entry.who
    }
    return _with_people(replace(room, requests=requests), {**others, entry.seat: person})


def _left(room: Room, entry: Left) -> Room:
    people = dict(room.people)
    person = people.pop(entry.seat)
    if room.match:
        people[entry.seat] = person._replace(has_left=True)
    return _with_people(room, people)


def _asked(room: Room, entry: Asked) -> Room:
    requests = {
        seat: request
        for seat, request in room.requests.items()
        if seat != entry.seat and request.who != entry.who
    }
    if entry.who:
        requests[entry.seat] = Request(room.length, entry.who)
    return replace(room, requests=requests)


def _dealt(room: Room, entry: Dealt) -> Room:
    played = PlayedGame(room.game, room.options, entry.deal, entry.names, entry.moves)
    *_, opening = played.steps()
    earlier = room.match
    match = Match(
        opening.position,
        computers=room.computers,
        id=f"{room.id}.{room.length}",
        earlier_points=tuple(earlier.points.values()) if earlier and not earlier.winner else (),
    )
    number = room.length
    return _stirred(
        replace(room, match=match, played=played, dealt_in=number, moved_in=number, agreed=())
    )


def _played(room: Room, entry: Played) -> Room:
    assert room.match and room.played
    match = room.match.replayed(entry.moves, entry.passed)
    played = room.played._replace(moves=room.played.moves + entry.moves)
    person = room.people[entry.seat]._replace(last_played=room.length)
    people = {**room.people, entry.seat: person}
    room = _stirred(replace(room, match=match, played=played, people=people, moved_in=room.length))
    if not match.is_over:
        return room
    winners = room.game.leaders(match.position) if match.position.winner else ()
    wins = {seat: room.wins.get(seat, 0) + (seat in winners) for seat in room.seats}
    return replace(room, wins=wins, finished=(*room.finished, played))
