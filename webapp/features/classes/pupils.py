"""The pupils of a class. Each is a playing card, with a code and a learner of their own."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, select, update

from webapp.cards.pack import RANKS, Card
from webapp.features.classes.badges import new_class_id
from webapp.features.classes.classrooms import KEPT_UNUSED, Classroom, add_class, hold
from webapp.features.classes.codes import code_from
from webapp.features.classes.tables import CLASSES, PUPILS
from webapp.questions.tables import LEARNERS
from webapp.storage.database import Database
from webapp.storage.models import METADATA
from webapp.web.tokens import hash_of, token_of

# A red suit and then a black, so that a small class has no two cards that look alike.
CARDS = tuple(rank + suit for suit in "HSDC" for rank in RANKS)


class Pupil(NamedTuple):
    card: Card
    class_id: str
    times_cleared: int
    used_on: date


_BY_CODE = (
    select(PUPILS.c.card, PUPILS.c.class_id, PUPILS.c.times_cleared, CLASSES.c.used_on)
    .join(CLASSES)
    .join(LEARNERS)
    .where(LEARNERS.c.token_hash == bindparam("hash"), CLASSES.c.used_on > bindparam("since"))
)


def _code(classroom: Classroom, card: Card, times_replaced: int) -> str:
    return code_from(classroom.seed, f"{card} {times_replaced}")


def _is(classroom: Classroom, card: Card) -> ColumnElement[bool]:
    return (PUPILS.c.class_id == classroom.id) & (PUPILS.c.card == card)


def _enrol(
    connection: Connection, classroom: Classroom, card: Card, zone: str, form: str | None = None
) -> None:
    token_hash = hash_of(token_of(_code(classroom, card, 0)))
    new = insert(LEARNERS).values(token_hash=token_hash, time_zone=zone, zone_chosen=False)
    learner = connection.scalar(new.returning(LEARNERS.c.id))
    pupil = insert(PUPILS).values(class_id=classroom.id, card=card, learner_id=learner)
    connection.execute(pupil.values(times_replaced=0, times_cleared=0, before={}, added_by=form))


def make_class(
    database: Database, key: str, size: int, today: date, zone: str, beside: Collection[str] = ()
) -> Classroom:
    with database.writing() as connection:
        made = add_class(connection, new_class_id(beside), key, today)
        for card in CARDS[:size]:
            _enrol(connection, made, card, zone)
    return made._replace(size=size)


def add_pupil(database: Database, classroom: Classroom, zone: str, form: str) -> Card | None:
    """The next card, or the one that this form added already. None if the class is full or gone."""
    own = select(PUPILS.c.added_by, PUPILS.c.card).where(PUPILS.c.class_id == classroom.id)
    with database.writing() as connection:
        is_there = hold(connection, classroom.id)
        pupils = connection.execute(own).all()
        card: Card | None = next((one.card for one in pupils if one.added_by == form), None)
        if is_there and card is None and len(pupils) < len(CARDS):
            card = CARDS[len(pupils)]
            _enrol(connection, classroom, card, zone, form)
    return card


def codes_of(database: Database, classroom: Classroom) -> dict[Card, str]:
    own = select(PUPILS.c.card, PUPILS.c.times_replaced).where(PUPILS.c.class_id == classroom.id)
    with database.reading() as connection:
        replaced = {row.card: row.times_replaced for row in connection.execute(own)}
    return {card: _code(classroom, card, replaced[card]) for card in CARDS if card in replaced}


def pupil_with(database: Database, code: str, today: date) -> Pupil | None:
    asked = {"hash": hash_of(token_of(code)), "since": today - KEPT_UNUSED}
    with database.reading() as connection:
        row = connection.execute(_BY_CODE, asked).first()
    return Pupil(*row) if row else None


def replace_card(database: Database, classroom: Classroom, card: Card) -> None:
    """The work stays, and the old code opens nothing."""
    counted = update(PUPILS).values(times_replaced=PUPILS.c.times_replaced + 1)
    counted = counted.where(_is(classroom, card))
    with database.writing() as connection:
        hold(connection, classroom.id)
        row = connection.execute(counted.returning(PUPILS.c.learner_id, PUPILS.c.times_replaced))
        for learner, times in row.all():
            token_hash = hash_of(token_of(_code(classroom, card, times)))
            connection.execute(
                update(LEARNERS).where(LEARNERS.c.id == learner).values(token_hash=token_hash)
            )


def clear_pupil(database: Database, classroom: Classroom, card: Card) -> None:
    """The card stays, and the work goes."""
    counted = update(PUPILS).values(times_cleared=PUPILS.c.times_cleared + 1, before={})
    counted = counted.where(_is(classroom, card))
    with database.writing() as connection:
        hold(connection, classroom.id)
        learner = connection.scalar(counted.returning(PUPILS.c.learner_id))
        # Waits for an answer that is on its way in.
        connection.execute(select(LEARNERS.c.id).where(LEARNERS.c.id == learner).with_for_update())
        for table in METADATA.sorted_tables:
            if "learner_id" in table.c and table is not PUPILS:
                connection.execute(delete(table).where(table.c.learner_id == learner))
    database.scrub()
