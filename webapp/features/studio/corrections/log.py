"""Speakers' approvals and corrections in the database. Undoing marks a row, and none is deleted."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime

from sqlalchemy import Connection, func, insert, select, update

from webapp.features.studio.corrections.ledger import Change
from webapp.features.studio.speakers.membership import Speaker
from webapp.features.studio.tables import CorrectionRow as Row
from webapp.features.studio.tables import SpeakerRow
from webapp.storage.database import Database

_IN_FORCE = Row.undone_at.is_(None)


class EditConflict(Exception):
    """The item has had another change since the caller read the log."""


def log_stamp(connection: Connection) -> object:
    """Differs whenever `read_log` would, and costs far less."""
    undone = select(Row.id).where(~_IN_FORCE).order_by(Row.id)
    credits = select(SpeakerRow.id, SpeakerRow.credit).order_by(SpeakerRow.id)
    queries = (select(func.count(), func.max(Row.id), func.max(Row.at)), undone, credits)
    return [connection.execute(query).all() for query in queries]


def read_log(connection: Connection) -> tuple[Change, ...]:
    """The oldest first."""
    rows = (
        select(Row.item_id, Row.en, Row.in_files, Row.corrected, Row.approved, Row.speaker_id)
        .add_columns(SpeakerRow.credit, Row.at, Row.id, ~_IN_FORCE, SpeakerRow.former_credits)
        .join(SpeakerRow, Row.speaker_id == SpeakerRow.id)
        .order_by(Row.id)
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
    is_ours = (Row.item_id == item_id) | Row.id.in_(row_ids)
    with database.writing() as connection:
        if connection.dialect.name == "postgresql":  # SQLite has one writer at a time as it is
            connection.exec_driver_sql("LOCK TABLE corrections IN EXCLUSIVE MODE")
        if set(connection.scalars(select(Row.id).where(is_ours, _IN_FORCE))) != row_ids:
            raise EditConflict
        yield connection


def add(database: Database, change: Change, seen: Iterable[Change]) -> None:
    columns = ("item_id", "en", "in_files", "corrected", "approved", "speaker_id", "at")
    with _after(database, change.item_id, seen) as connection:
        connection.execute(insert(Row).values({name: getattr(change, name) for name in columns}))


def undo_last(
    database: Database, speaker: Speaker, item_id: str, seen: list[Change], now: datetime
) -> None:
    with _after(database, item_id, seen) as connection:
        undone = update(Row).values(undone_at=now, undone_by=speaker.id)
        connection.execute(undone.where(Row.id == seen[-1].id))


def undo_all(database: Database, speaker: Speaker, now: datetime) -> int:
    """Undoes and counts a speaker's changes, and brings back the others' that they undid."""
    theirs = Row.speaker_id == speaker.id
    with database.writing() as connection:
        restored = update(Row).values(undone_at=None, undone_by=None)
        connection.execute(restored.where(Row.undone_by == speaker.id, ~theirs))
        undone = update(Row).values(undone_at=now, undone_by=None)
        count = connection.execute(undone.where(theirs, _IN_FORCE)).rowcount
        # So that undoing whoever undid one of these does not bring it back.
        connection.execute(update(Row).values(undone_by=None).where(theirs))
        return count
