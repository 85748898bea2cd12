"""Reads and writes one learner's progress. An answer costs the same however long the history."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import Any, NamedTuple

from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from webapp.gaelic.marking import Verdict
from webapp.questions.days import DEFAULT_ZONE, study_day, zone_names
from webapp.questions.memory import Memory, Review, remember
from webapp.questions.tables import ERASED, LEARNERS, MEMORIES, REVIEWS
from webapp.storage.database import Database
from webapp.storage.models import insert_if_new
from webapp.web.tokens import ErasedError, hash_of

_MEMORY = MEMORIES.c[Memory.__struct_fields__]


# Building a statement costs more than running it, so those of an answer are built once.
_FIND = select(LEARNERS.c.id, LEARNERS.c.time_zone, LEARNERS.c.zone_chosen).where(
    LEARNERS.c.token_hash == bindparam("hash")
)
_HOLD = _FIND.with_for_update()
_WAS_ERASED = select(ERASED).where(ERASED.c.token_hash == bindparam("hash"))
_EARLIER = select(REVIEWS.c.verdict).where(
    REVIEWS.c.learner_id == bindparam("learner"), REVIEWS.c.key == bindparam("key")
)
_THIS_WORD = (MEMORIES.c.learner_id == bindparam("learner"), MEMORIES.c.word == bindparam("id"))
_RECALL = select(*_MEMORY).where(*_THIS_WORD)
_RECALL_ALL = select(MEMORIES.c.word, *_MEMORY).where(MEMORIES.c.learner_id == bindparam("learner"))
_REVISE = update(MEMORIES).where(*_THIS_WORD)
_ADD_MEMORY = insert(MEMORIES)
_ADD_REVIEW = insert(REVIEWS)


def _remember(connection: Connection, learner_id: int, review: Review, word: str) -> None:
    this_word = {"learner": learner_id, "id": word}
    before = connection.execute(_RECALL, this_word).first()
    after = asdict(remember(Memory(*before) if before else None, review, word))
    if before:
        connection.execute(_REVISE, this_word | after)
    else:
        connection.execute(_ADD_MEMORY, {"learner_id": learner_id, "word": word, **after})


class Knowledge(NamedTuple):
    """Where a learner stands. One who has never answered has no memories."""

    memories: dict[str, Memory]
    time_zone: str = DEFAULT_ZONE
    zone_chosen: bool = False
    # Whether anything is stored for them, if only a lesson's first screen.
    is_stored: bool = False

    @property
    def answers(self) -> int:
        return sum(memory.answers - memory.shared for memory in self.memories.values())


class Learner:
    """Whoever holds a token. `admit` is called before they get a row, and may raise to refuse."""

    def __init__(
        self, database: Database, token: str, admit: Callable[[], None] = lambda: None
    ) -> None:
        self.database, self._admit = database, admit
        self.token_hash = hash_of(token)

    @property
    def _is_me(self) -> ColumnElement[bool]:
        return LEARNERS.c.token_hash == self.token_hash

    def knowledge(self) -> Knowledge:
        with self.database.reading() as connection:
            me = self.find(connection)
            if me is None:
                return Knowledge({})
            rows = connection.execute(_RECALL_ALL, {"learner": me.id})
            return Knowledge(
                {row[0]: Memory(*row[1:]) for row in rows},
                me.time_zone,
                me.zone_chosen,
                is_stored=True,
            )

    def record(
        self,
        key: str,
        word: str,
        exercise: str,
        verdict: Verdict,
        now: datetime,
        zone: str = "",
        also: Sequence[str] = (),
    ) -> Verdict | None:
        """Stores an answer. If its question was answered before, gives the verdict that stands."""
        zone = zone if zone in zone_names() else ""
        with self.database.writing() as connection:
            me = self.hold(connection, zone or DEFAULT_ZONE)
            earlier: Verdict | None = connection.scalar(_EARLIER, {"learner": me.id, "key": key})
            if earlier:
                return earlier
            if me.zone_chosen or not zone:
                zone = me.time_zone
            elif zone != me.time_zone:
                connection.execute(update(LEARNERS).where(self._is_me).values(time_zone=zone))
            review = Review(key, word, exercise, verdict, now, study_day(now, zone), " ".join(also))
            connection.execute(_ADD_REVIEW, {"learner_id": me.id, **asdict(review)})
            for each in review.words:
                _remember(connection, me.id, review, each)
        return None

    def verdicts_since(self, first: date) -> Counter[tuple[date, str]]:
        day_and_verdict = (REVIEWS.c.day, REVIEWS.c.verdict)
        counts = select(*day_and_verdict, func.count()).join(LEARNERS).group_by(*day_and_verdict)
        with self.database.reading() as connection:
            rows = connection.execute(counts.where(self._is_me, REVIEWS.c.day >= first))
            return Counter({(day, verdict): count for day, verdict, count in rows})

    def choose_zone(self, zone: str | None) -> None:
        """With None, the zone follows the browser again."""
        values = {"zone_chosen": True, "time_zone": zone} if zone else {"zone_chosen": False}
        with self.database.writing() as connection:
            self.hold(connection)
            connection.execute(update(LEARNERS).where(self._is_me).values(values))

    def erase(self) -> None:
        with self.database.writing() as connection:
            if connection.execute(delete(LEARNERS).where(self._is_me)).rowcount:
                connection.execute(insert(ERASED), {"token_hash": self.token_hash})
        self.database.scrub()

    def was_erased(self) -> bool:
        with self.database.reading() as connection:
            return connection.scalar(_WAS_ERASED, {"hash": self.token_hash}) is not None

    def find(self, connection: Connection) -> Any:
        return connection.execute(_FIND, {"hash": self.token_hash}).first()

    def hold(self, connection: Connection, zone: str = DEFAULT_ZONE) -> Any:
        """The learner's row, made if need be, and locked so that their answers go in in turn."""
        me = connection.execute(_HOLD, {"hash": self.token_hash}).first()
        if me is not None:
            return me
        if connection.scalar(_WAS_ERASED, {"hash": self.token_hash}):
            raise ErasedError
        self._admit()
        row = {"token_hash": self.token_hash, "time_zone": zone, "zone_chosen": False}
        connection.execute(insert_if_new(LEARNERS, connection.dialect.name), row)
        return connection.execute(_HOLD, {"hash": self.token_hash}).one()
