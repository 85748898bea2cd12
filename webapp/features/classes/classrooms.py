"""Making, finding and ending a class. Its teacher is whoever holds its key."""

import hmac
import secrets
import time
from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from webapp.features.classes.tables import CLASSES, PUPILS
from webapp.questions.tables import LEARNERS
from webapp.storage.database import Database
from webapp.web.tokens import hash_of

KEPT_UNUSED = timedelta(days=400)
# How many times as long as its last transaction a sweep leaves the database to others.
SWEEPS_REST = 4


class Classroom(NamedTuple):
    id: str
    key: str
    seed: bytes
    made_on: date
    used_on: date
    size: int = 0
    links_used: int = 0


def cover(secret: bytes, key: str) -> bytes:
    """Its own undoing, for up to 32 bytes. A key must only ever cover one secret."""
    pad = hmac.digest(key.encode(), b"seed", "sha256")[: len(secret)]
    return bytes(one ^ other for one, other in zip(secret, pad, strict=True))


def _locked_with(seed: bytes, key: str) -> dict[str, str]:
    """With only the database, nobody can work out a pupil's code."""
    return {"key_hash": hash_of(key), "covered_seed": cover(seed, key).hex()}


def add_class(connection: Connection, class_id: str, key: str, today: date) -> Classroom:
    made = Classroom(class_id, key, secrets.token_bytes(32), today, today)
    row = {"id": made.id, "made_on": today, "used_on": today, "work": {}}
    connection.execute(insert(CLASSES), row | _locked_with(made.seed, key))
    return made


def opened_by(database: Database, keys: Collection[str], today: date) -> list[Classroom]:
    if not keys:
        return []
    by_hash = {hash_of(key): key for key in keys}
    size = select(func.count()).where(PUPILS.c.class_id == CLASSES.c.id).scalar_subquery()
    wanted = select(CLASSES, size.label("size")).where(
        CLASSES.c.key_hash.in_(by_hash), CLASSES.c.used_on > today - KEPT_UNUSED
    )
    with database.reading() as connection:
        rows = connection.execute(wanted).all()
    found = []
    for row in rows:
        key = by_hash[row.key_hash]
        seed = cover(bytes.fromhex(row.covered_seed), key)
        found.append(
            Classroom(row.id, key, seed, row.made_on, row.used_on, row.size, row.links_used)
        )
    return found


def hold(connection: Connection, class_id: str) -> bool:
    """Makes changes to one class take turns. False if it has just been deleted."""
    row = select(CLASSES.c.id).where(CLASSES.c.id == class_id).with_for_update()
    return connection.scalar(row) is not None


def exists(database: Database, class_id: str) -> bool:
    with database.reading() as connection:
        return connection.scalar(select(CLASSES.c.id).where(CLASSES.c.id == class_id)) is not None


def links_used(database: Database, class_id: str) -> int:
    with database.reading() as connection:
        return connection.scalar(select(CLASSES.c.links_used).where(CLASSES.c.id == class_id)) or 0


def use_link(database: Database, class_id: str, used: int) -> bool:
    """False if another device got there first."""
    unspent = update(CLASSES).where(CLASSES.c.id == class_id, CLASSES.c.links_used == used)
    with database.writing() as connection:
        return bool(connection.execute(unspent.values(links_used=used + 1)).rowcount)


def replace_key(database: Database, classroom: Classroom, key: str) -> None:
    as_it_was = update(CLASSES).where(CLASSES.c.key_hash == hash_of(classroom.key))
    as_it_was = as_it_was.values(links_used=CLASSES.c.links_used + 1)
    with database.writing() as connection:
        connection.execute(as_it_was.values(_locked_with(classroom.seed, key)))


def note_use(database: Database, class_id: str, today: date) -> None:
    with database.writing() as connection:
        connection.execute(update(CLASSES).where(CLASSES.c.id == class_id).values(used_on=today))


def delete_class(database: Database, class_id: str, rest: float = 1) -> None:
    """A pupil at a time, and their rows follow. SQLite has no queue for its lock, so other classes'
    answers get in only if this rests in between."""
    its_learners = select(PUPILS.c.learner_id).where(PUPILS.c.class_id == class_id)
    while True:
        began = time.monotonic()
        with database.writing() as connection:
            hold(connection, class_id)
            learner = connection.scalar(its_learners.limit(1))
            if learner is None:
                connection.execute(delete(CLASSES).where(CLASSES.c.id == class_id))
                return
            connection.execute(delete(LEARNERS).where(LEARNERS.c.id == learner))
        time.sleep((time.monotonic() - began) * rest)


def delete_unused(database: Database, today: date) -> None:
    with database.reading() as connection:
        unused = select(CLASSES.c.id).where(CLASSES.c.used_on <= today - KEPT_UNUSED)
        found = connection.scalars(unused).all()
    for class_id in found:
        delete_class(database, class_id, SWEEPS_REST)
    if found:
        database.scrub()
