"""Every kind of exercise, and which of them a word gets.

A question follows from its ticket alone, so any worker can mark it.
"""

from random import Random
from typing import NamedTuple

import msgspec

from webapp.gaelic.marking import tidy
from webapp.questions.exercises import (
    acting,
    conversation,
    listening,
    pictures,
    rules,
    sentences,
    words,
)
from webapp.questions.exercises.parts import Draw, Exercise
from webapp.questions.marking import Marking
from webapp.questions.question import Question
from webapp.questions.syllabus import Item, items

# The names are in stored reviews and in backups: add to them, and rename none.
EXERCISES: dict[str, Exercise] = {
    exercise.name: exercise
    for exercise in (
        *(pictures.PICK, pictures.CHOOSE_NAME, pictures.NAME),
        *(words.CHOOSE_ENGLISH, words.CHOOSE_GAELIC, words.GAELIC, words.ENGLISH),
        *(pictures.CHOOSE_COUNT, pictures.COUNT),
        *(rules.CHOOSE_GAP, rules.GAP),
        acting.INSTRUCTION,
        *(sentences.CHOOSE_FORM, sentences.TILES, sentences.SENTENCE_TYPED),
        *(conversation.HAND, conversation.ASK_TILES, conversation.ASK_TYPED, conversation.REPLY),
        *(listening.HEAR_PICK, listening.HEAR_TYPE),
    )
}
# An exercise comes this many levels sooner in the topic that is about it.
SOONER_IN_FOCUS = 2


class Ticket(msgspec.Struct, frozen=True, array_like=True):
    """Names one question. Its key makes a second answer to it harmless."""

    key: str
    word: str
    exercise: str
    # As in a `Draw`.
    among: tuple[str, ...] = ()
    saying: str = ""

    def question(self) -> Question | None:
        """None if the content has changed so that the question no longer exists."""
        item, exercise = items().get(self.word), EXERCISES.get(self.exercise)
        if not (item and exercise and exercise.fits(item)):
            return None
        chance = Random(f"{self.key} {self.word}")
        return exercise.question(item, Draw(chance, self.among, self.saying))

    def by_sight(self) -> "Ticket":
        """The same question, but not asked by ear."""
        item = items().get(self.word)
        exercise = listening.by_sight(item, self.exercise) if item else self.exercise
        return msgspec.structs.replace(self, exercise=exercise)


class Feedback(NamedTuple):
    question: Question
    marking: Marking

    @property
    def shows_another_wording(self) -> bool:
        question, shown = self.question, "".join(piece.text for piece in self.marking.answer)
        is_whole = question.lang == "gd" and question.solution != question.context
        is_missed = self.marking.verdict != "right"
        return is_missed and is_whole and tidy(shown) != tidy(question.solution.gd)


def exercises_for(item: Item) -> list[Exercise]:
    """Those that practice offers for the item, at one level or another."""
    return [one for one in EXERCISES.values() if item.kind in one.levels and one.fits(item)]


def words_needed(item: Item) -> list[str]:
    """What else must have been met before the item gets all of its exercises."""
    return [word for one in exercises_for(item) for word in one.needs(item) if word in items()]


def choose_exercise(
    item: Item, level: int, key: str, ready: bool = False, focus: str = "", avoid: str = ""
) -> str:
    """`ready` says that the learner has met the item's `words_needed`. `focus` is a topic."""

    def lowest(exercise: Exercise) -> int:
        return min(exercise.levels[item.kind])

    able = [one for one in exercises_for(item) if ready or not one.needs(item)]
    able = sorted((one for one in able if one.name != avoid), key=lowest)
    due_soon = (one for one in able if level and lowest(one) <= level + SOONER_IN_FOCUS)
    focused = [one for one in due_soon if focus and one.topic == focus]
    at_level = [one for one in able if level in one.levels[item.kind]]
    return Random(key).choice(focused or at_level or able[:1]).name
