"""Reads and adds to rooms' logs. Any worker of any server can take any move."""

import secrets
import threading
from datetime import datetime

from cachetools import LRUCache
from sqlalchemy import Connection, bindparam, insert, select, update

from webapp.features.rooms.log import Chose, LogEntry, Sat, as_text, from_text
from webapp.features.rooms.room import Logged, Room, opened
from webapp.features.rooms.tables import ROOM_ENTRIES, ROOMS
from webapp.storage.database import Database
from webapp.web.tokens import hash_of

# In one case, since links are lower-cased on their way, and with nothing that can be misread.
ID_LETTERS, ID_LENGTH = "23456789abcdefghjkmnpqrstuvwxyz", 16
# What a worker remembers, so as to read only the new end of a log. A room counts for so many
# entries besides its own.
REMEMBERED_ENTRIES, ROOM_OVERHEAD = 50_000, 100

_ENTRIES_FROM = (
    select(ROOM_ENTRIES.c.number, ROOM_ENTRIES.c.made_at, ROOM_ENTRIES.c.entry)
    .where(ROOM_ENTRIES.c.room_id == bindparam("room"), ROOM_ENTRIES.c.number >= bindparam("first"))
    .order_by(ROOM_ENTRIES.c.number)
)
_IF_UNCHANGED = update(ROOMS).where(
    ROOMS.c.id == bindparam("room"), ROOMS.c.length == bindparam("seen")
)


class CrossedError(Exception):
    """Another entry was stored first. Read the room again, and decide afresh."""


def is_room_id(text: str) -> bool:
    return len(text) == ID_LENGTH and set(text) <= set(ID_LETTERS)


def new_room_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def replay_key(room_id: str) -> str:
    """For a link to a finished game, which people pass on, and which must invite nobody."""
    return hash_of(room_id)[:20]


def _entries(connection: Connection, room_id: str, first: int) -> list[Logged]:
    rows = connection.execute(_ENTRIES_FROM, {"room": room_id, "first": first})
    return [Logged(number, made_at, from_text(text)) for number, made_at, text in rows]


def _insert(connection: Connection, room: Room) -> None:
    number, made_at, entry = room.last
    row = {"room_id": room.id, "number": number, "made_at": made_at, "entry": as_text(entry)}
    connection.execute(insert(ROOM_ENTRIES), row)


class RoomStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._remembered: LRUCache[str, Room] = LRUCache(
            REMEMBERED_ENTRIES, lambda room: room.length + ROOM_OVERHEAD
        )
        self._lock = threading.Lock()

    def find(self, room_id: str) -> Room | None:
        if not is_room_id(room_id):
            return None
        with self._lock:
            room = self._remembered.get(room_id)
        with self._database.reading() as connection:
            entries = _entries(connection, room_id, room.length if room else 1)
            if room and entries[:1] != [room.last]:  # a backup has been restored
                room, entries = None, _entries(connection, room_id, 1)
        if not entries:
            return None
        room = room or opened(room_id, entries[0])
        for logged in entries[1:]:
            room = room.after(logged)
        with self._lock:
            self._remembered[room_id] = room
        return room

    def find_by_replay_key(self, key: str) -> Room | None:
        if not (key.isascii() and key.isalnum()):
            return None
        with self._database.reading() as connection:
            room_id = connection.scalar(select(ROOMS.c.id).where(ROOMS.c.replay_key == key))
        return self.find(room_id or "")

    def create(self, room_id: str, chose: Chose, sat: Sat, moment: datetime) -> Room:
        empty = opened(room_id, Logged(1, moment, chose))
        room = empty.after(Logged(2, moment, sat))
        with self._database.writing() as connection:
            row = {"id": room.id, "length": room.length, "used_at": moment}
            connection.execute(insert(ROOMS), {**row, "replay_key": replay_key(room.id)})
            _insert(connection, empty)
            _insert(connection, room)
        return room

    def add(self, room: Room, entry: LogEntry, moment: datetime) -> Room:
        """Raises CrossedError. The entry is on the disk before anyone can hear of it."""
        after = room.after(Logged(room.length + 1, moment, entry))
        values = {"room": room.id, "seen": room.length, "length": after.length, "used_at": moment}
        with self._database.writing() as connection:
            if not connection.execute(_IF_UNCHANGED, values).rowcount:
                raise CrossedError
            _insert(connection, after)
        return after
