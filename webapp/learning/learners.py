"""Reads and writes one learner's progress. An answer costs the same however long the history."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date, datetime
from time import monotonic, sleep
from typing import Any, NamedTuple

from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from webapp.gaelic.marking import Verdict
from webapp.learning.backup import MOST_LESSON_STEPS, MOST_REVIEWS, Backup, BackupError
from webapp.learning.days import DEFAULT_ZONE, study_day, zone_names
from webapp.learning.lessons import log
from webapp.learning.memory import Memory, Review, remember
from webapp.people.tokens import hash_of
from webapp.storage.database import Database
from webapp.storage.models import Base

BATCH = 1000

_learners, _reviews, _memories, _erased = (
    Base.metadata.tables[name] for name in ("learners", "reviews", "memories", "erased")
)
_MEMORY = [_memories.c[name] for name in Memory.__struct_fields__]
_REVIEW = [_reviews.c[name] for name in Review.__struct_fields__]

# Building a statement costs more than running it, so those of an answer are built once.
_FIND = select(_learners.c.id, _learners.c.time_zone, _learners.c.zone_chosen).where(
    _learners.c.token_hash == bindparam("hash")
)
_HOLD = _FIND.with_for_update()
_ENROL = {
    "sqlite": sqlite.insert(_learners).on_conflict_do_nothing(),
    "postgresql": postgresql.insert(_learners).on_conflict_do_nothing(),
}
_WAS_ERASED = select(_erased).where(_erased.c.token_hash == bindparam("hash"))
_KEYS = select(_reviews.c.key).join(_learners)
_RESTORE = {
    "sqlite": sqlite.insert(_reviews).on_conflict_do_nothing().returning(_reviews.c.id),
    "postgresql": postgresql.insert(_reviews).on_conflict_do_nothing().returning(_reviews.c.id),
}
_EARLIER = select(_reviews.c.verdict).where(
    _reviews.c.learner_id == bindparam("learner"), _reviews.c.key == bindparam("key")
)
_THIS_WORD = (_memories.c.learner_id == bindparam("learner"), _memories.c.word == bindparam("id"))
_RECALL = select(*_MEMORY).where(*_THIS_WORD)
_RECALL_ALL = select(_memories.c.word, *_MEMORY).where(
    _memories.c.learner_id == bindparam("learner")
)
_REVISE = update(_memories).where(*_THIS_WORD)
_ADD_MEMORY = insert(_memories)
_ADD_REVIEW = insert(_reviews)


class ErasedError(Exception):
    """The token's learner deleted everything, so nothing more is stored under it."""


class Knowledge(NamedTuple):
    """Where a learner stands. One who has never answered has no memories."""

    memories: dict[str, Memory]
    time_zone: str = DEFAULT_ZONE
    zone_chosen: bool = False

    @property
    def answers(self) -> int:
        return sum(memory.answers for memory in self.memories.values())


class Learner:
    """Whoever holds a token. `admit` is called before they get a row, and may raise to refuse."""

    def __init__(
        self, database: Database, token: str, admit: Callable[[], None] = lambda: None
    ) -> None:
        self._database, self._admit = database, admit
        self._hash = hash_of(token)
        self._is_me = _learners.c.token_hash == self._hash

    def knowledge(self) -> Knowledge:
        with self._database.reading() as connection:
            me = self._find(connection)
            if me is None:
                return Knowledge({})
            rows = connection.execute(_RECALL_ALL, {"learner": me.id})
            return Knowledge({row[0]: Memory(*row[1:]) for row in rows}, *me[1:])

    def record(
        self, key: str, word: str, exercise: str, verdict: Verdict, now: datetime, zone: str = ""
    ) -> Verdict | None:
        """Stores an answer. If its question was answered before, gives the verdict that stands."""
        zone = zone if zone in zone_names() else ""
        with self._database.writing() as connection:
            me = self._hold(connection, zone or DEFAULT_ZONE)
            earlier: Verdict | None = connection.scalar(_EARLIER, {"learner": me.id, "key": key})
            if earlier:
                return earlier
            if me.zone_chosen or not zone:
                zone = me.time_zone
            elif zone != me.time_zone:
                connection.execute(update(_learners).where(self._is_me).values(time_zone=zone))
            review = Review(key, word, exercise, verdict, now, study_day(now, zone))
            connection.execute(_ADD_REVIEW, {"learner_id": me.id, **asdict(review)})
            this_word = {"learner": me.id, "id": word}
            before = connection.execute(_RECALL, this_word).first()
            memory = Memory(*before) if before else None
            after = asdict(remember(memory, verdict, review.day, exercise))
            if before:
                connection.execute(_REVISE, this_word | after)
            else:
                connection.execute(_ADD_MEMORY, {"learner_id": me.id, "word": word, **after})
        return None

    def lesson_log(self, lesson: str | None = None) -> list[log.Passed]:
        with self._database.reading() as connection:
            me = self._find(connection)
            return log.read(connection, me.id, lesson) if me else []

    def note_passed(self, *steps: log.Passed) -> None:
        with self._database.writing() as connection:
            log.add(connection, self._hold(connection, DEFAULT_ZONE).id, steps)

    def verdicts_since(self, first: date) -> Counter[tuple[date, str]]:
        day_and_verdict = (_reviews.c.day, _reviews.c.verdict)
        counts = select(*day_and_verdict, func.count()).join(_learners).group_by(*day_and_verdict)
        with self._database.reading() as connection:
            rows = connection.execute(counts.where(self._is_me, _reviews.c.day >= first))
            return Counter({(day, verdict): count for day, verdict, count in rows})

    def choose_zone(self, zone: str | None) -> None:
        """With None, the zone follows the browser again."""
        values = {"zone_chosen": True, "time_zone": zone} if zone else {"zone_chosen": False}
        with self._database.writing() as connection:
            connection.execute(update(_learners).where(self._is_me).values(values))

    def backup(self) -> Backup:
        with self._database.reading() as connection:
            me = self._find(connection)
            if me is None:
                return Backup(reviews=[])
            reviews = [Review(*row[1:]) for row in _history(connection, me.id)]
            steps = log.read(connection, me.id)
        return Backup(
            time_zone=me.time_zone, zone_chosen=me.zone_chosen, reviews=reviews, lessons=steps
        )

    def restore(self, backup: Backup, allow: Callable[[int], None] = lambda count: None) -> int:
        """Adds what is not here yet, and says how many reviews that was. `allow` is told the number
        of rows first, and may raise to refuse. If it is cut short, restoring again ends it."""
        with self._database.reading() as connection:
            keys = set(connection.scalars(_KEYS.where(self._is_me)))
        new = [review for review in backup.reviews if review.key not in keys]
        if new and len(keys) + len(new) > MOST_REVIEWS:
            raise BackupError("count")
        here = {passed.key for passed in self.lesson_log()}
        steps = [passed for passed in backup.lessons if passed.key not in here]
        if steps and len(here) + len(steps) > MOST_LESSON_STEPS:
            raise BackupError("content", "Too many steps - at `$.lessons`")
        allow(len(new) + len(steps))
        if steps:
            with self._database.writing() as connection:
                me = self._hold(connection, backup.time_zone, backup.zone_chosen)
                log.add(connection, me.id, steps)
        added, took = 0, 0.0
        for start in range(0, len(new), BATCH):
            # SQLite has one writer at a time and no queue, so leave it to others half of the time.
            sleep(took)
            began = monotonic()
            with self._database.writing() as connection:
                me = self._hold(connection, backup.time_zone, backup.zone_chosen)
                rows = [{"learner_id": me.id, **asdict(one)} for one in new[start : start + BATCH]]
                added += len(connection.execute(_RESTORE[connection.dialect.name], rows).all())
            took = monotonic() - began
        if added or self.knowledge().answers != len(keys):
            self._work_out_memories()
        return added

    def _work_out_memories(self) -> None:
        """The long part holds no lock. Answers that came during it are added at the end."""
        memories: dict[str, Memory] = {}
        with self._database.reading() as connection:
            me = self._find(connection)
            last = _learn(memories, _history(connection, me.id)) if me else 0
        with self._database.writing() as connection:
            me = self._hold(connection, DEFAULT_ZONE)
            _learn(memories, _history(connection, me.id, after=last))
            connection.execute(delete(_memories).where(_memories.c.learner_id == me.id))
            rows = [{"learner_id": me.id, "word": w, **asdict(m)} for w, m in memories.items()]
            connection.execute(_ADD_MEMORY, rows)

    def erase(self) -> None:
        with self._database.writing() as connection:
            if connection.execute(delete(_learners).where(self._is_me)).rowcount:
                connection.execute(insert(_erased), {"token_hash": self._hash})

    def was_erased(self) -> bool:
        with self._database.reading() as connection:
            return connection.scalar(_WAS_ERASED, {"hash": self._hash}) is not None

    def _find(self, connection: Connection) -> Any:
        return connection.execute(_FIND, {"hash": self._hash}).first()

    def _hold(self, connection: Connection, zone: str, chosen: bool = False) -> Any:
        """The learner's row, made if need be, and locked so that their answers go in in turn."""
        me = connection.execute(_HOLD, {"hash": self._hash}).first()
        if me is not None:
            return me
        if connection.scalar(_WAS_ERASED, {"hash": self._hash}):
            raise ErasedError
        self._admit()
        row = {"token_hash": self._hash, "time_zone": zone, "zone_chosen": chosen}
        connection.execute(_ENROL[connection.dialect.name], row)
        return connection.execute(_HOLD, {"hash": self._hash}).one()


def _history(connection: Connection, learner_id: int, after: int = 0) -> Iterable[Any]:
    """Each review after its id, oldest first."""
    in_order = select(_reviews.c.id, *_REVIEW).order_by(_reviews.c.at, _reviews.c.id)
    return connection.execute(
        in_order.where(_reviews.c.learner_id == learner_id, _reviews.c.id > after)
    )


def _learn(memories: dict[str, Memory], history: Iterable[Any]) -> int:
    """Adds the reviews to the memories, and gives the highest id among them."""
    last = 0
    for row in history:
        memories[row.word] = remember(memories.get(row.word), row.verdict, row.day, row.exercise)
        last = max(last, row.id)
    return last
