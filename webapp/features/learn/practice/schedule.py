"""All that is scheduled for the learner: what they have answered, and what lessons have shown."""

from datetime import date, timedelta
from typing import NamedTuple

from webapp.features.learn.lessons.journey import Journey
from webapp.features.learn.lessons.log import passed_by
from webapp.questions.days import study_day
from webapp.questions.learners import Knowledge, Learner
from webapp.questions.memory import Memory
from webapp.web.storage import now


class Schedule(NamedTuple):
    known: Knowledge
    # Those of `known`, and one for each word that was shown and never asked.
    memories: dict[str, Memory]
    today: date


def _only_shown(day: date) -> Memory:
    """It is due on the next day. Nothing is stored, so that it is in no total of answers."""
    return Memory(
        stability=0,
        difficulty=0,
        level=0,
        answers=0,
        misses=0,
        first_day=day,
        last_day=day,
        due_day=day + timedelta(days=1),
    )


def schedule_of(learner: Learner) -> Schedule:
    known, taught = learner.knowledge(), Journey(passed_by(learner)).taught
    shown = {word: _only_shown(study_day(at, known.time_zone)) for word, at in taught.items()}
    return Schedule(known, shown | known.memories, study_day(now(), known.time_zone))
