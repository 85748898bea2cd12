"""Speakers' approvals and corrections in the database. Undoing marks a row, and none is deleted."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime

from sqlalchemy import Connection, func, insert, select, update

from webapp.features.studio.corrections.ledger import Change
from webapp.features.studio.speakers.membership import Speaker
from webapp.features.studio.tables import CORRECTIONS, SPEAKERS
from webapp.storage.database import Database

_IN_FORCE = CORRECTIONS.c.undone_at.is_(None)


class EditConflict(Exception):
    """The item has had another change since the caller read the log."""


def log_stamp(connection: Connection) -> object:
    """Differs whenever `read_log` would, and costs far less."""
    undone = select(CORRECTIONS.c.id).where(~_IN_FORCE).order_by(CORRECTIONS.c.id)
    credits = select(SPEAKERS.c.id, SPEAKERS.c.credit).order_by(SPEAKERS.c.id)
    queries = (
        select(func.count(), func.max(CORRECTIONS.c.id), func.max(CORRECTIONS.c.at)),
        undone,
        credits,
    )
    return [connection.execute(query).all() for query in queries]


def read_log(connection: Connection) -> tuple[Change, ...]:
    """The oldest first."""
    made = CORRECTIONS.c["item_id", "en", "in_files", "corrected", "approved", "speaker_id"]
    rows = (
        select(*made, SPEAKERS.c.credit, *CORRECTIONS.c["at", "id"])
        .add_columns(~_IN_FORCE, SPEAKERS.c.former_credits)
        .join(SPEAKERS, CORRECTIONS.c.speaker_id == SPEAKERS.c.id)
        .order_by(CORRECTIONS.c.id)
    )
    return tuple(Change(*row) for row in connection.execute(rows))


def changes_by(database: Database, speaker: Speaker) -> list[Change]:
    with database.reading() as connection:
        return [
            one for one in read_log(connection) if one.speaker_id == speaker.id and not one.undone
        ]


@contextmanager
def _after(database: Database, item_id: str, seen: Iterable[Change]) -> Iterator[Connection]:
    """A transaction that goes ahead only if these are still the item's changes in force."""
    row_ids = {change.id for change in seen}
    # Some may have been made under the id that a message had before a release.
    is_ours = (CORRECTIONS.c.item_id == item_id) | CORRECTIONS.c.id.in_(row_ids)
    with database.writing() as connection:
        if connection.dialect.name == "postgresql":  # SQLite has one writer at a time as it is
            connection.exec_driver_sql("LOCK TABLE corrections IN EXCLUSIVE MODE")
        if set(connection.scalars(select(CORRECTIONS.c.id).where(is_ours, _IN_FORCE))) != row_ids:
            raise EditConflict
        yield connection


def add(database: Database, change: Change, seen: Iterable[Change]) -> None:
    columns = ("item_id", "en", "in_files", "corrected", "approved", "speaker_id", "at")
    with _after(database, change.item_id, seen) as connection:
        connection.execute(
            insert(CORRECTIONS).values({name: getattr(change, name) for name in columns})
        )


def undo_last(
    database: Database, speaker: Speaker, item_id: str, seen: list[Change], now: datetime
) -> None:
    with _after(database, item_id, seen) as connection:
        undone = update(CORRECTIONS).values(undone_at=now, undone_by=speaker.id)
        connection.execute(undone.where(CORRECTIONS.c.id == seen[-1].id))


def undo_all(database: Database, speaker: Speaker, now: datetime) -> int:
    """Undoes and counts a speaker's changes, and brings back the others' that they undid."""
    theirs = CORRECTIONS.c.speaker_id == speaker.id
    with database.writing() as connection:
        restored = update(CORRECTIONS).values(undone_at=None, undone_by=None)
        connection.execute(restored.where(CORRECTIONS.c.undone_by == speaker.id, ~theirs))
        undone = update(CORRECTIONS).values(undone_at=now, undone_by=None)
        count = connection.execute(undone.where(theirs, _IN_FORCE)).rowcount
        # So that undoing whoever undid one of these does not bring it back.
        connection.execute(update(CORRECTIONS).values(undone_by=None).where(theirs))
        return count
