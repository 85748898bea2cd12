"""Making, finding and ending a class. Its teacher is whoever holds its key."""

import hmac
import secrets
from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from webapp.features.classes.tables import ClassRow, PupilRow
from webapp.questions.tables import LearnerRow
from webapp.storage.database import Database
from webapp.web.tokens import hash_of

KEPT_UNUSED = timedelta(days=400)


class Classroom(NamedTuple):
    id: str
    key: str
    seed: bytes
    made_on: date
    used_on: date
    size: int


def _cover(seed: bytes, key: str) -> bytes:
    """Its own undoing. With only the database, nobody can work out a pupil's code."""
    pad = hmac.digest(key.encode(), b"seed", "sha256")
    return bytes(one ^ other for one, other in zip(seed, pad, strict=True))


def _locked_with(seed: bytes, key: str) -> dict[str, str]:
    return {"key_hash": hash_of(key), "covered_seed": _cover(seed, key).hex()}


def add_class(connection: Connection, key: str, today: date) -> Classroom:
    made = Classroom(secrets.token_hex(6), key, secrets.token_bytes(32), today, today, 0)
    row = {"id": made.id, "made_on": today, "used_on": today, "work": {}}
    connection.execute(insert(ClassRow), row | _locked_with(made.seed, key))
    return made


def opened_by(database: Database, keys: Collection[str], today: date) -> list[Classroom]:
    """Oldest first."""
    by_hash = {hash_of(key): key for key in keys}
    size = select(func.count()).where(PupilRow.class_id == ClassRow.id).scalar_subquery()
    wanted = select(ClassRow, size.label("size")).where(
        ClassRow.key_hash.in_(by_hash), ClassRow.used_on > today - KEPT_UNUSED
    )
    with database.reading() as connection:
        rows = connection.execute(wanted.order_by(ClassRow.made_on, ClassRow.id)).all()
    found = []
    for row in rows:
        key = by_hash[row.key_hash]
        seed = _cover(bytes.fromhex(row.covered_seed), key)
        found.append(Classroom(row.id, key, seed, row.made_on, row.used_on, row.size))
    return found


def hold(connection: Connection, class_id: str) -> bool:
    """Makes changes to one class take turns. False if it has just been deleted."""
    row = select(ClassRow.id).where(ClassRow.id == class_id).with_for_update()
    return connection.scalar(row) is not None


def replace_key(database: Database, classroom: Classroom, key: str) -> None:
    as_it_was = update(ClassRow).where(ClassRow.key_hash == hash_of(classroom.key))
    with database.writing() as connection:
        connection.execute(as_it_was.values(_locked_with(classroom.seed, key)))


def note_use(database: Database, class_id: str, today: date) -> None:
    with database.writing() as connection:
        connection.execute(update(ClassRow).where(ClassRow.id == class_id).values(used_on=today))


def delete_class(database: Database, class_id: str) -> None:
    """A pupil at a time, so that other classes' answers go in between. A learner's rows follow."""
    its_learners = select(PupilRow.learner_id).where(PupilRow.class_id == class_id)
    while True:
        with database.writing() as connection:
            hold(connection, class_id)
            learner = connection.scalar(its_learners.limit(1))
            if learner is None:
                connection.execute(delete(ClassRow).where(ClassRow.id == class_id))
                return
            connection.execute(delete(LearnerRow).where(LearnerRow.id == learner))


def delete_unused(database: Database, today: date) -> None:
    with database.reading() as connection:
        unused = select(ClassRow.id).where(ClassRow.used_on <= today - KEPT_UNUSED)
        found = connection.scalars(unused).all()
    for class_id in found:
        delete_class(database, class_id)
