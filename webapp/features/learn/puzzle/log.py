"""Reads and stores a learner's puzzles."""

from collections.abc import Callable, Sequence

from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, delete, insert, select

from webapp.features.learn.puzzle.puzzle import Puzzle
from webapp.features.learn.puzzle.tables import PUZZLES
from webapp.questions.days import DEFAULT_ZONE, zone_names
from webapp.questions.learners import Learner
from webapp.questions.tables import LEARNERS

_ROWS = select(*PUZZLES.c[Puzzle.__struct_fields__]).join(LEARNERS)
_DROP = delete(PUZZLES).where(
    PUZZLES.c.learner_id == bindparam("learner"), PUZZLES.c.key == bindparam("puzzle")
)


def _read(connection: Connection, learner: Learner, key: str | None) -> dict[str, Puzzle]:
    own = _ROWS.where(LEARNERS.c.token_hash == learner.token_hash).order_by(PUZZLES.c.at)
    rows = connection.execute(own.where(PUZZLES.c.key == key) if key else own)
    return {row.key: Puzzle(*row) for row in rows}


def puzzles_of(learner: Learner, key: str | None = None) -> dict[str, Puzzle]:
    """By key, oldest first."""
    with learner.database.reading() as connection:
        return _read(connection, learner, key)


def put(connection: Connection, learner_id: int, puzzles: Sequence[Puzzle]) -> None:
    connection.execute(_DROP, [{"learner": learner_id, "puzzle": one.key} for one in puzzles])
    rows = [{"learner_id": learner_id, **asdict(one)} for one in puzzles]
    connection.execute(insert(PUZZLES), rows)


def change(learner: Learner, fresh: Puzzle, how: Callable[[Puzzle], Puzzle], zone: str) -> Puzzle:
    """Under the learner's lock, so that two tabs take turns. `fresh` is for one not begun."""
    with learner.database.writing() as connection:
        me = learner.hold(connection, zone if zone in zone_names() else DEFAULT_ZONE)
        changed = how(_read(connection, learner, fresh.key).get(fresh.key, fresh))
        put(connection, me.id, [changed])
    return changed
