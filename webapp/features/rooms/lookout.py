"""Tells the server's front which of the waiting phones there is news for."""

import time
from collections.abc import Callable, Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, select

from webapp.features.rooms import presence
from webapp.features.rooms.store import is_room_id
from webapp.features.rooms.tables import ROOMS
from webapp.storage.database import Database, StorageError

ROLL_CALL_SECONDS = 4

_LENGTHS = select(ROOMS.c.id, ROOMS.c.length).where(ROOMS.c.id.in_(bindparam("rooms")))


class NewsTicket(NamedTuple):
    """What one visitor has seen of a room. It opens nothing."""

    room_id: str
    length: str
    company: str  # a `presence.digest`
    who: str

    def __str__(self) -> str:
        return ".".join(self)


def read_ticket(text: str) -> NewsTicket | None:
    parts = text.split(".")
    is_sound = len(parts) == len(NewsTicket._fields) and "".join(parts).isalnum() and len(text) < 80
    return NewsTicket(*parts) if is_sound and is_room_id(parts[0]) else None


class RoomLookout:
    """A bad ticket, a deleted room and a database that is down are all news: the view says so."""

    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self._database, self._clock = database, clock
        # Of all who waited since the last roll call.
        self._tickets: dict[str, NewsTicket | None] = {}
        self._called_at = 0.0

    def __call__(self, waiting: Collection[str]) -> set[str]:
        for text in waiting - self._tickets.keys():
            self._tickets[text] = read_ticket(text)
        tickets = {text: ticket for text in waiting if (ticket := self._tickets[text])}
        try:
            due = self._behind(tickets)
            if time.monotonic() - self._called_at > ROLL_CALL_SECONDS:
                due |= self._roll_call(tickets)
        except StorageError:
            return set(waiting)
        return due | (waiting - tickets.keys())

    def _behind(self, tickets: dict[str, NewsTicket]) -> set[str]:
        rooms = list({ticket.room_id for ticket in tickets.values()})
        with self._database.reading() as connection:
            rows = connection.execute(_LENGTHS, {"rooms": rooms}).all()
        lengths = {room_id: str(length) for room_id, length in rows}
        return {text for text, seen in tickets.items() if seen.length != lengths.get(seen.room_id)}

    def _roll_call(self, tickets: dict[str, NewsTicket]) -> set[str]:
        """Notes who is still here, and finds those whose company has changed."""
        whos = {ticket.who for ticket in self._tickets.values() if ticket}
        self._tickets, self._called_at = {}, time.monotonic()
        presence.renew(self._database, whos, self._clock())
        rooms = {ticket.room_id for ticket in tickets.values()}
        with self._database.reading() as connection:
            present = presence.present(connection, rooms, self._clock())
        company = {room_id: presence.digest(present[room_id]) for room_id in rooms}
        return {text for text, seen in tickets.items() if seen.company != company[seen.room_id]}
