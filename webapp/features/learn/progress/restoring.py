"""Makes a learner's backup, and adds one to their progress."""

from collections.abc import Callable, Iterable
from time import monotonic, sleep
from typing import Any, NamedTuple

from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from webapp.features.learn.lessons import log
from webapp.features.learn.progress.backup import (
    MOST_GAMES,
    MOST_LESSON_STEPS,
    MOST_PUZZLES,
    MOST_REVIEWS,
    Backup,
    BackupError,
)
from webapp.features.learn.puzzle import log as puzzle_log
from webapp.features.learn.puzzle.puzzle import Puzzle
from webapp.features.play import results
from webapp.questions.learners import Learner
from webapp.questions.memory import Memory, Review, learn
from webapp.questions.tables import LEARNERS, MEMORIES, REVIEWS
from webapp.storage.models import insert_if_new

BATCH = 1000

_REVIEW = REVIEWS.c[Review.__struct_fields__]
_KEYS = select(REVIEWS.c.key).join(LEARNERS)
_STORED = select(func.count()).where(REVIEWS.c.learner_id == LEARNERS.c.id)
_REMEMBERED = select(func.coalesce(func.sum(MEMORIES.c.answers - MEMORIES.c.shared), 0)).where(
    MEMORIES.c.learner_id == LEARNERS.c.id
)
_IS_BEHIND = (
    select(_STORED.scalar_subquery() != _REMEMBERED.scalar_subquery())
    .select_from(LEARNERS)
    .where(LEARNERS.c.token_hash == bindparam("hash"))
)


def back_up(learner: Learner) -> Backup:
    with learner.database.reading() as connection:
        me = learner.find(connection)
        if me is None:
            return Backup(reviews=[])
        reviews = [Review(*row[1:]) for row in _history(connection, me.id)]
        steps = log.read(connection, me.id)
    return Backup(
        time_zone=me.time_zone,
        zone_chosen=me.zone_chosen,
        reviews=reviews,
        lessons=steps,
        games=results.finished_by(learner),
        puzzles=list(puzzle_log.puzzles_of(learner).values()),
    )


class Restored(NamedTuple):
    """What a backup had that was not here yet."""

    answers: int = 0
    lesson_steps: int = 0
    time_zone: bool = False
    games: int = 0
    puzzles: int = 0


def _puzzles_to_add(learner: Learner, backup: Backup) -> list[Puzzle]:
    here = puzzle_log.puzzles_of(learner)
    ahead = {one.key: one for one in backup.puzzles if one.is_ahead_of(here.get(one.key))}
    if ahead and len(here | ahead) > MOST_PUZZLES:
        raise BackupError("content", "Too many puzzles - at `$.puzzles`")
    return list(ahead.values())


def restore(
    learner: Learner, backup: Backup, allow: Callable[[int], None] = lambda count: None
) -> Restored:
    """`allow` is told the number of new rows first, and may raise to refuse. If it is cut short,
    restoring again ends it."""
    with learner.database.reading() as connection:
        keys = set(connection.scalars(_KEYS.where(LEARNERS.c.token_hash == learner.token_hash)))
    new = [review for review in backup.reviews if review.key not in keys]
    if new and len(keys) + len(new) > MOST_REVIEWS:
        raise BackupError("count")
    here = {passed.key for passed in log.passed_by(learner)}
    steps = [passed for passed in backup.lessons if passed.key not in here]
    if steps and len(here) + len(steps) > MOST_LESSON_STEPS:
        raise BackupError("content", "Too many steps - at `$.lessons`")
    played = {game.key for game in results.finished_by(learner)}
    games = [game for game in backup.games if game.key not in played]
    if games and len(played) + len(games) > MOST_GAMES:
        raise BackupError("content", "Too many games - at `$.games`")
    puzzles = _puzzles_to_add(learner, backup)
    allow(len(new) + len(steps) + len(games) + len(puzzles))
    # A zone that was chosen comes before a browser's, and that before the default.
    known = learner.knowledge()
    takes_zone = not known.zone_chosen and (backup.zone_chosen or bool(new and not keys))
    if steps or games or puzzles or takes_zone:
        with learner.database.writing() as connection:
            me = learner.hold(connection)
            if takes_zone:
                zone = {"time_zone": backup.time_zone, "zone_chosen": backup.zone_chosen}
                connection.execute(update(LEARNERS).where(LEARNERS.c.id == me.id).values(zone))
            if steps:
                log.add(connection, me.id, steps)
            if games:
                results.add(connection, me.id, games)
            if puzzles:
                puzzle_log.put(connection, me.id, puzzles)
    added = _add_reviews(learner, new)
    catch_up(learner)
    return Restored(added, len(steps), takes_zone and backup.zone_chosen, len(games), len(puzzles))


def _add_reviews(learner: Learner, reviews: list[Review]) -> int:
    added, took = 0, 0.0
    for start in range(0, len(reviews), BATCH):
        # SQLite has one writer at a time and no queue, so leave it to others half of the time.
        sleep(took)
        began = monotonic()
        with learner.database.writing() as connection:
            me = learner.hold(connection)
            rows = [{"learner_id": me.id, **asdict(one)} for one in reviews[start : start + BATCH]]
            restore = insert_if_new(REVIEWS, connection.dialect.name).returning(REVIEWS.c.id)
            added += len(connection.execute(restore, rows).all())
        took = monotonic() - began
    return added


def catch_up(learner: Learner) -> None:
    """Works the memories out again if some reviews are not in them, as after any part of a
    restore."""
    with learner.database.reading() as connection:
        is_behind = connection.scalar(_IS_BEHIND, {"hash": learner.token_hash})
    if is_behind:
        _work_out_memories(learner)


def _work_out_memories(learner: Learner) -> None:
    """The long part holds no lock. Answers that came during it are added at the end."""
    memories: dict[str, Memory] = {}
    with learner.database.reading() as connection:
        me = learner.find(connection)
        last = _learn(memories, _history(connection, me.id)) if me else 0
    with learner.database.writing() as connection:
        me = learner.hold(connection)
        _learn(memories, _history(connection, me.id, after=last))
        connection.execute(delete(MEMORIES).where(MEMORIES.c.learner_id == me.id))
        rows = [{"learner_id": me.id, "word": w, **asdict(m)} for w, m in memories.items()]
        connection.execute(insert(MEMORIES), rows)


def _history(connection: Connection, learner_id: int, after: int = 0) -> Iterable[Any]:
    """Each review after its id, oldest first."""
    in_order = select(REVIEWS.c.id, *_REVIEW).order_by(REVIEWS.c.at, REVIEWS.c.id)
    return connection.execute(
        in_order.where(REVIEWS.c.learner_id == learner_id, REVIEWS.c.id > after)
    )


def _learn(memories: dict[str, Memory], history: Iterable[Any]) -> int:
    """Adds the reviews to the memories, and gives the highest id among them."""
    last = 0
    for row in history:
        learn(memories, Review(*row[1:]))
        last = max(last, row.id)
    return last
