"""One visitor at one room: which seat is theirs, and who else is there."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from functools import wraps
from typing import NamedTuple, TypeVar

from flask import current_app, url_for

from webapp.cards.position import Seat
from webapp.features.rooms import presence
from webapp.features.rooms.log import LogEntry
from webapp.features.rooms.lookout import NewsTicket
from webapp.features.rooms.room import Request, Room
from webapp.features.rooms.store import CrossedError, RoomStore
from webapp.features.rooms.upkeep import MOST_WATCHERS, admit_entry
from webapp.games import GAMES
from webapp.web.language import current, gettext
from webapp.web.problems import Link, refuse
from webapp.web.storage import database, now
from webapp.web.tokens import hash_of
from webapp.web.visitor import known_token

Result = TypeVar("Result")


class NotNowError(Exception):
    """Something cannot be done at this table just now. The message is for the reader."""


class Visit(NamedTuple):
    room: Room
    who: str  # empty for one who brought no cookie, such as a link's preview
    present: Mapping[str, datetime]

    @property
    def seat(self) -> Seat | None:
        """None for a watcher, and while the computer plays for them."""
        seat = self.room.seat_of(self.who)
        return seat if seat in self.room.playing else None

    @property
    def away(self) -> list[Seat]:
        here = (*self.present, self.who)
        return [seat for seat, person in self.room.playing.items() if person.who not in here]

    @property
    def requests(self) -> dict[Seat, Request]:
        """Of watchers who are still here."""
        here = (*self.present, self.who)
        return {seat: one for seat, one in self.room.requests.items() if one.who in here}

    @property
    def watchers(self) -> int:
        return len(self.present.keys() - {person.who for person in self.room.playing.values()})

    @property
    def ticket(self) -> NewsTicket:
        return NewsTicket(
            self.room.id, str(self.room.length), presence.digest(self.present), self.who
        )

    def adding(self, entry: LogEntry | None) -> "Visit":
        if entry is None:
            return self
        admit_entry(self.room, entry)
        return self._replace(room=store().add(self.room, entry, now()))

    def staying(self, stay: timedelta) -> "Visit":
        """Tells the others that this visitor is here."""
        moment, is_new = now(), self.who not in self.present
        if is_new and self.watchers >= MOST_WATCHERS and not self.room.seat_of(self.who):
            refuse(429, gettext("Too many people are in this room. Try again in a moment."))
        if not self.who or (not is_new and self.present[self.who] > moment + stay / 2):
            return self
        presence.arrive(database(), self.room.id, self.who, moment, stay)
        return self._replace(present=_present(self.room.id))


def store() -> RoomStore:
    rooms: RoomStore = current_app.extensions["rooms"]
    return rooms


def who_in(room_id: str, token: str) -> str:
    """It differs from room to room, and cannot be matched with a learner's stored progress."""
    return hash_of(f"{room_id} {token}")[:32] if token else ""


def _present(room_id: str) -> dict[str, datetime]:
    with database().reading() as connection:
        return presence.present(connection, [room_id], now())[room_id]


def find_room(room_id: str) -> Room:
    room = store().find(room_id)
    if room is None:
        address = url_for("rooms.together", game=next(iter(GAMES)), lang=current())
        message = gettext("That room was not found. Check the link.")
        refuse(404, message, Link(gettext("Play with someone"), address))
    return room


def visit_to(room_id: str) -> Visit:
    return Visit(find_room(room_id), who_in(room_id, known_token()), _present(room_id))


def in_turn(view: Callable[..., Result]) -> Callable[..., Result]:
    """For a view that adds an entry. If another's came first, it starts again from there."""

    @wraps(view)
    def until_stored(**values: str) -> Result:
        while True:
            try:
                return view(**values)
            except CrossedError:
                continue

    return until_stored
