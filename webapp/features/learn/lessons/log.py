"""The log of screens passed, and how a learner stands in a lesson."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import Annotated, Literal, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta
from msgspec.structs import asdict
from sqlalchemy import Connection, select

from webapp.features.learn.lessons.tables import LESSON_STEPS
from webapp.gaelic.marking import Verdict
from webapp.questions.days import DEFAULT_ZONE
from webapp.questions.learners import Learner
from webapp.storage.models import insert_if_new

# Steps that are no screen of the file: starting afresh, finishing, and a missed question's return.
START, END, AGAIN = "start", "end", "-again"
MOST_ATTEMPTS = 999
MISSES_THAT_WORRY = 3

Name: TypeAlias = Annotated[str, Meta(pattern=r"\A[a-z0-9-]{1,60}\Z")]
State: TypeAlias = Literal["not-started", "started", "needs-help", "done"]


class Passed(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """One screen passed, as the database and a backup both hold it."""

    lesson: Name
    attempt: Annotated[int, Meta(ge=1, le=MOST_ATTEMPTS)]
    step: Name
    at: Annotated[datetime, Meta(tz=True)]
    verdict: Verdict | None = None

    @property
    def key(self) -> tuple[str, int, str]:
        return self.lesson, self.attempt, self.step


class Record(NamedTuple):
    """What one learner's steps in one lesson add up to. The counts are of the last attempt."""

    state: State = "not-started"
    is_done: bool = False
    answered: int = 0
    missed: int = 0
    last_at: datetime | None = None


_ROWS = select(*LESSON_STEPS.c[Passed.__struct_fields__])


def add(connection: Connection, learner_id: int, steps: Iterable[Passed]) -> None:
    """A step that is there already stays as it is."""
    rows = [{"learner_id": learner_id, **asdict(step)} for step in steps]
    connection.execute(insert_if_new(LESSON_STEPS, connection.dialect.name), rows)


def read(connection: Connection, learner_id: int, lesson: str | None = None) -> list[Passed]:
    """Oldest first."""
    own = _ROWS.where(LESSON_STEPS.c.learner_id == learner_id)
    own = own.where(LESSON_STEPS.c.lesson == lesson) if lesson else own
    in_order = own.order_by(LESSON_STEPS.c.at, LESSON_STEPS.c.lesson, LESSON_STEPS.c.step)
    return [Passed(*row) for row in connection.execute(in_order)]


def went_badly(attempt: Iterable[Passed]) -> bool:
    verdicts = [step.verdict for step in attempt if step.verdict]
    return verdicts.count("wrong") >= max(MISSES_THAT_WORRY, len(verdicts) / 2)


def _is_mending(attempt: Iterable[Passed]) -> bool:
    return sum(step.verdict not in (None, "wrong") for step in attempt) >= MISSES_THAT_WORRY


def record_of(steps: Sequence[Passed]) -> Record:
    if not steps:
        return Record()
    attempts = defaultdict(list)
    for step in steps:
        attempts[step.attempt].append(step)
    last = attempts[max(attempts)]
    finished = [attempts[step.attempt] for step in steps if step.step == END]
    state: State = "done" if finished else "started"
    if all(map(went_badly, (last, *finished))):
        state = "needs-help"
    elif finished and all(map(went_badly, finished)):
        state = "started" if _is_mending(last) else "needs-help"
    verdicts = [step.verdict for step in last if step.verdict]
    last_at = max(step.at for step in steps)
    return Record(state, bool(finished), len(verdicts), verdicts.count("wrong"), last_at)


def records(connection: Connection, learner_ids: Collection[int], lesson: str) -> dict[int, Record]:
    """For a whole class in one query, which reads only that lesson's rows."""
    steps: dict[int, list[Passed]] = {learner: [] for learner in learner_ids}
    wanted = _ROWS.add_columns(LESSON_STEPS.c.learner_id).where(
        LESSON_STEPS.c.learner_id.in_(learner_ids), LESSON_STEPS.c.lesson == lesson
    )
    for *fields, learner in connection.execute(wanted):
        steps[learner].append(Passed(*fields))
    return {learner: record_of(own) for learner, own in steps.items()}


def passed_by(learner: Learner, lesson: str | None = None) -> list[Passed]:
    with learner.database.reading() as connection:
        me = learner.find(connection)
        return read(connection, me.id, lesson) if me else []


def note_passed(learner: Learner, *steps: Passed) -> None:
    with learner.database.writing() as connection:
        add(connection, learner.hold(connection, DEFAULT_ZONE).id, steps)
