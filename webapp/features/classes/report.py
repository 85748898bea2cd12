"""How each pupil is getting on. It reads memories and no reviews, so a long year costs no more."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, case, func, select

from webapp.cards.pack import Card
from webapp.features.classes.pupils import CARDS
from webapp.features.classes.tables import PUPILS
from webapp.features.classes.work import Work, work_of
from webapp.features.learn.lessons import log
from webapp.features.learn.lessons.log import MISSES_THAT_WORRY, State
from webapp.questions.memory import KNOWN_FOR_DAYS, TYPING_LEVEL
from webapp.questions.syllabus import Item, items
from webapp.questions.tables import MEMORIES
from webapp.storage.database import Database

MOST_MISSED = 8
WORDS_WITH_NOTHING_SET = 20

Mark = Literal["unseen", "wrong", "mended", "right"]


class Tally(NamedTuple):
    """One pupil's answers to one word, since it was set."""

    answers: int = 0
    misses: int = 0
    mark: Mark = "unseen"


class PupilStanding(NamedTuple):
    card: Card
    state: State
    # All that are stored, set or not.
    answers: int
    # One for each of the report's words.
    tallies: list[Tally]


class Missed(NamedTuple):
    item: Item
    misses: int
    pupils: int


class Report(NamedTuple):
    work: Work
    words: list[Item]
    pupils: list[PupilStanding]
    most_missed: list[Missed]

    def left_for(self, pupil: PupilStanding) -> list[Item]:
        marked = zip(self.words, pupil.tallies, strict=True)
        return [item for item, tally in marked if tally.mark in ("unseen", "wrong")]


def _tally(answers: int, misses: int, last_was_wrong: bool) -> Tally:
    if answers <= 0:
        return Tally()
    return Tally(answers, misses, "wrong" if last_was_wrong else "mended" if misses else "right")


def _tallies(
    connection: Connection, pupils: Sequence[Any], words: Sequence[Item], since_set: bool
) -> dict[int, list[Tally]]:
    before: dict[int, dict[str, list[int]]] = {
        pupil.learner_id: pupil.before if since_set else {} for pupil in pupils
    }
    # Only a miss leaves a word due on the day of its last answer.
    last_was_wrong = MEMORIES.c.due_day <= MEMORIES.c.last_day
    wanted = select(
        MEMORIES.c.learner_id,
        MEMORIES.c.word,
        MEMORIES.c.answers,
        MEMORIES.c.misses,
        last_was_wrong,
    ).where(MEMORIES.c.learner_id.in_(before), MEMORIES.c.word.in_([item.id for item in words]))
    found: dict[int, dict[str, Tally]] = defaultdict(dict)
    for learner, word, answers, misses, is_wrong in connection.execute(wanted).all():
        old_answers, old_misses = before[learner].get(word, (0, 0))
        found[learner][word] = _tally(answers - old_answers, misses - old_misses, is_wrong)
    unseen = Tally()
    return {learner: [found[learner].get(one.id, unseen) for one in words] for learner in before}


def _state(tallies: Sequence[Tally], is_done: bool) -> State:
    answers, misses = sum(one.answers for one in tallies), sum(one.misses for one in tallies)
    is_stuck = any(one.mark == "wrong" and one.misses >= MISSES_THAT_WORRY for one in tallies)
    if is_stuck or misses >= max(MISSES_THAT_WORRY, answers / 2):
        return "needs-help"
    return "done" if is_done else "started" if answers else "not-started"


def _standings(
    connection: Connection, pupils: Sequence[Any], work: Work, words: list[Item]
) -> list[PupilStanding]:
    tallies = _tallies(connection, pupils, words, since_set=bool(work) and not work.lesson)
    records = log.records(connection, list(tallies), work.lesson) if work.lesson else {}
    standings = []
    for pupil in sorted(pupils, key=lambda pupil: CARDS.index(pupil.card)):
        own, answers = tallies[pupil.learner_id], pupil.answers or 0
        if work.lesson:
            state = records[pupil.learner_id].state
        else:
            is_done = bool(work) and all(one.mark in ("mended", "right") for one in own)
            state = _state(own, is_done)
        if not work and answers and state == "not-started":
            state = "started"
        standings.append(PupilStanding(pupil.card, state, answers, own))
    return standings


def _pupils(connection: Connection, class_id: str, cards: Collection[Card]) -> Sequence[Any]:
    answers = select(func.sum(MEMORIES.c.answers - MEMORIES.c.shared)).where(
        MEMORIES.c.learner_id == PUPILS.c.learner_id
    )
    wanted = select(
        PUPILS.c.card,
        PUPILS.c.learner_id,
        PUPILS.c.before,
        answers.scalar_subquery().label("answers"),
    ).where(PUPILS.c.class_id == class_id, PUPILS.c.card.in_(cards))
    return connection.execute(wanted).all()


def _hardest_first(connection: Connection, pupils: Sequence[Any]) -> list[Missed]:
    """Every word met. Once a pupil knows a word, their old misses of it no longer count."""
    is_known = (MEMORIES.c.level > TYPING_LEVEL) & (MEMORIES.c.stability >= KNOWN_FOR_DAYS)
    misses = case((is_known, 0), else_=MEMORIES.c.misses)
    total, missed_by = func.sum(misses), func.count(func.nullif(misses, 0))
    by_word = (
        select(MEMORIES.c.word, total, missed_by)
        .where(MEMORIES.c.learner_id.in_([pupil.learner_id for pupil in pupils]))
        .group_by(MEMORIES.c.word)
        .order_by(total.desc(), missed_by.desc(), func.count().desc(), MEMORIES.c.word)
    )
    rows, known = connection.execute(by_word).all(), items()
    return [Missed(known[word], *counts) for word, *counts in rows if word in known]


def class_report(database: Database, class_id: str) -> Report:
    with database.reading() as connection:
        work, pupils = work_of(connection, class_id), _pupils(connection, class_id, CARDS)
        met = _hardest_first(connection, pupils)
        words = work.members if work else [one.item for one in met[:WORDS_WITH_NOTHING_SET]]
        standings = _standings(connection, pupils, work, words)
    return Report(work, words, standings, [one for one in met[:MOST_MISSED] if one.misses])


def own_report(database: Database, class_id: str, card: Card) -> Report:
    """The set work, and one pupil's part in it."""
    with database.reading() as connection:
        work, pupils = work_of(connection, class_id), _pupils(connection, class_id, [card])
        return Report(work, work.members, _standings(connection, pupils, work, work.members), [])
