"""Who has a room open. Each stays "here" for a few seconds, and their phone keeps renewing that."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from zlib import crc32

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from webapp.features.rooms.tables import ROOM_VISITS, ROOMS
from webapp.storage.database import Database, StorageError

WHILE_WAITING = timedelta(seconds=12)
# Without script, nothing is heard from someone who is thinking about their move.
AFTER_A_PAGE = timedelta(seconds=30)

_PRESENT = select(*ROOM_VISITS.c["room_id", "who", "here_until"]).where(
    ROOM_VISITS.c.room_id.in_(bindparam("rooms")), ROOM_VISITS.c.here_until > bindparam("now")
)


def present(
    connection: Connection, room_ids: Collection[str], moment: datetime
) -> dict[str, dict[str, datetime]]:
    """By room: who is there, and until when."""
    rooms: dict[str, dict[str, datetime]] = defaultdict(dict)
    for room_id, who, until in connection.execute(_PRESENT, {"rooms": [*room_ids], "now": moment}):
        rooms[room_id][who] = until
    return rooms


def digest(whos: Iterable[str]) -> str:
    """Changes when anyone comes or goes, and says nothing of who."""
    return format(crc32("".join(sorted(whos)).encode()), "x")


def arrive(database: Database, room_id: str, who: str, moment: datetime, stay: timedelta) -> None:
    """Raises nothing, since a room can still be read from a database that is full."""
    is_gone = (ROOM_VISITS.c.here_until <= moment) | (ROOM_VISITS.c.who == who)
    with suppress(StorageError), database.writing() as connection:
        # The lock keeps two tabs from arriving at once, and the room from being deleted.
        if connection.scalar(select(ROOMS.c.id).where(ROOMS.c.id == room_id).with_for_update()):
            connection.execute(delete(ROOM_VISITS).where(ROOM_VISITS.c.room_id == room_id, is_gone))
            visit = {"who": who, "room_id": room_id, "here_until": moment + stay}
            connection.execute(insert(ROOM_VISITS), visit)


def renew(database: Database, whos: Collection[str], moment: datetime) -> None:
    """It waits for no other server's rows, which that server is renewing or deleting."""
    theirs = (
        select(ROOM_VISITS.c.who)
        .where(ROOM_VISITS.c.who.in_(whos))
        .with_for_update(skip_locked=True)
    )
    renewal = update(ROOM_VISITS).where(ROOM_VISITS.c.who.in_(theirs))
    with suppress(StorageError), database.writing() as connection:
        connection.execute(renewal.values(here_until=moment + WHILE_WAITING))
