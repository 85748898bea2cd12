"""What a class has been set: a lesson, a topic or a list of words."""

import msgspec
from sqlalchemy import Connection, select, update

from webapp.features.classes.classrooms import hold
from webapp.features.classes.tables import CLASSES, PUPILS
from webapp.features.learn.lessons.path import lessons
from webapp.features.learn.practice.scopes import MOST_WORDS
from webapp.questions.syllabus import Item, is_offered, items, practice_topics, topic_title
from webapp.questions.tables import MEMORIES
from webapp.storage.database import Database
from webapp.texts.catalogue import say
from webapp.texts.sentence import Sentence


class Work(msgspec.Struct, frozen=True, omit_defaults=True):
    """One of the three, or none."""

    lesson: str = ""
    topic: str = ""
    words: tuple[str, ...] = ()

    @property
    def members(self) -> list[Item]:
        """Without whatever the content has lost since it was set."""
        if self.topic:
            return list(practice_topics().get(self.topic, ())[:MOST_WORDS])
        words = lessons()[self.lesson].words if self.lesson in lessons() else self.words
        return [items()[word] for word in words if word in items()]

    @property
    def title(self) -> Sentence:
        if self.lesson:
            return lessons()[self.lesson].title
        return topic_title(self.topic) if self.topic else say("A list of words")

    def __bool__(self) -> bool:
        return self.lesson in lessons() or bool(self.members)


def topics_to_set() -> dict[str, tuple[Item, ...]]:
    return {
        name: its
        for name, its in practice_topics().items()
        if is_offered(name) and 0 < len(its) <= MOST_WORDS
    }


def work_of(connection: Connection, class_id: str) -> Work:
    stored = connection.scalar(select(CLASSES.c.work).where(CLASSES.c.id == class_id))
    return msgspec.convert(stored or {}, Work) or Work()


def _counted_words(work: Work) -> set[str]:
    return set() if work.lesson else {item.id for item in work.members}


def set_work(database: Database, class_id: str, work: Work) -> None:
    """Words count from now, since a class is often set the words that it has already got wrong.
    But a word that stays set keeps its count, and a lesson that a pupil has done stays done."""
    own = PUPILS.c.class_id == class_id
    so_far = select(PUPILS.c.card, MEMORIES.c.word, MEMORIES.c.answers, MEMORIES.c.misses).where(
        own, MEMORIES.c.learner_id == PUPILS.c.learner_id
    )
    with database.writing() as connection:
        hold(connection, class_id)
        words, old = _counted_words(work), _counted_words(work_of(connection, class_id))
        before = {
            card: {word: counts for word, counts in kept.items() if word in words & old}
            for card, kept in connection.execute(select(PUPILS.c.card, PUPILS.c.before).where(own))
        }
        for card, word, *counts in connection.execute(
            so_far.where(MEMORIES.c.word.in_(words - old))
        ):
            before[card][word] = counts
        for card, counts_by_word in before.items():
            pupil = update(PUPILS).where(own, PUPILS.c.card == card)
            connection.execute(pupil.values(before=counts_by_word))
        its_row = update(CLASSES).where(CLASSES.c.id == class_id)
        connection.execute(its_row.values(work=msgspec.to_builtins(work)))
