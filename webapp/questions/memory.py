"""How well one word is known and when it is next due: FSRS, counted in study days."""

from datetime import UTC, date, datetime, time
from typing import Annotated, Literal

import fsrs
import msgspec
from msgspec import Meta
from msgspec.structs import replace

from webapp.gaelic.marking import Verdict

Standing = Literal["new", "learning", "known"]

RATINGS = {"right": fsrs.Rating.Good, "nearly": fsrs.Rating.Hard, "wrong": fsrs.Rating.Again}
TYPING_LEVEL = 2
TOP_LEVEL = 4
KNOWN_FOR_DAYS = 7
# An answer given in a game is stored under an exercise whose name starts so.
IN_GAME = "game-"
# Games once had ladders of their own. Their stored answers must add up as they did then.
_OFF_THE_LADDER = ("game-choice", "game-tiles", "game-typed", "game-reply")
# In these the learner writes the Gaelic with none of it in sight. So does any that ends in -typed.
_RECALLED = ("name", "gaelic", "count")

# A sitting does the work of FSRS's learning steps. Without fuzz, the same reviews always give
# the same schedule, so a backup needs to hold nothing else.
_scheduler = fsrs.Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
)


class Review(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """One answer, as the database and a backup both hold it."""

    key: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_.-]{1,40}\Z")]
    word: Annotated[str, Meta(pattern=r"\A[^\x00-\x1f]{1,100}\Z")]
    exercise: Annotated[str, Meta(pattern=r"\A[a-z-]{1,20}\Z")]
    verdict: Verdict
    at: Annotated[datetime, Meta(tz=True)]
    day: date
    # The other ids that it counts for, with spaces between them.
    also: Annotated[str, Meta(pattern=r"\A(?:[!-~]{1,100}(?: [!-~]{1,100}){0,9})?\Z")] = ""

    @property
    def words(self) -> list[str]:
        return list(dict.fromkeys((self.word, *self.also.split())))


class Memory(msgspec.Struct, frozen=True):
    stability: float
    difficulty: float
    # Decides the exercise: choosing below TYPING_LEVEL, and typing from there up.
    level: int
    answers: int
    misses: int
    first_day: date
    last_day: date
    due_day: date
    # How many of its answers were another word's first, and so are in a total already.
    shared: int = 0


def standing(memory: Memory | None) -> Standing:
    if memory is None:
        return "new"
    lasts = memory.stability >= KNOWN_FOR_DAYS and memory.due_day > memory.last_day
    return "known" if lasts and memory.level > TYPING_LEVEL else "learning"


def level_after(level: int, verdict: Verdict, exercise: str) -> int:
    """Only typing the Gaelic takes a word past TYPING_LEVEL, and so lets it become known."""
    if verdict == "wrong":
        return max(0, min(level, TYPING_LEVEL + 1) - 1)
    recalled = exercise.removeprefix(IN_GAME) in _RECALLED or exercise.endswith("-typed")
    if verdict == "nearly" or (level == TYPING_LEVEL and not recalled):
        return level
    return min(TOP_LEVEL, level + 1)


def _is_repeat(before: Memory, verdict: Verdict, day: date) -> bool:
    """A game asks for the same few words again and again. Once a word has been answered that day,
    all that a game can still show is that it was not known after all."""
    first_lapse = verdict == "wrong" and before.due_day > before.last_day
    return day <= before.last_day and not first_lapse


def _midnight(day: date) -> datetime:
    """FSRS counts whole 24 hours, so last night would be no day ago. It is given dates instead."""
    return datetime.combine(day, time(), UTC)


def remember(before: Memory | None, review: Review, word: str) -> Memory:
    """The memory of one of the review's words, after it."""
    verdict, day, exercise = review.verdict, review.day, review.exercise
    level = level_after(before.level if before else 0, verdict, exercise)
    answers = (before.answers if before else 0) + 1
    misses = (before.misses if before else 0) + (verdict == "wrong")
    shared = (before.shared if before else 0) + (word != review.word)
    if before and exercise.startswith(IN_GAME) and _is_repeat(before, verdict, day):
        # It still moves the word on the ladder, though no nearer to being known.
        if before.level > TYPING_LEVEL or exercise in _OFF_THE_LADDER:
            level = before.level
        else:
            level = min(level, TYPING_LEVEL)
        return replace(before, level=level, answers=answers, misses=misses, shared=shared)
    card = fsrs.Card(card_id=0, due=_midnight(day))
    if before:
        day = max(day, before.last_day)  # a learner who flies west can meet yesterday again
        card.state, card.step = fsrs.State.Review, None
        card.stability, card.difficulty = before.stability, before.difficulty
        card.last_review = _midnight(before.last_day)
    card, _ = _scheduler.review_card(card, RATINGS[verdict], _midnight(day))
    assert card.stability is not None and card.difficulty is not None
    return Memory(
        stability=card.stability,
        difficulty=card.difficulty,
        level=level,
        answers=answers,
        misses=misses,
        first_day=before.first_day if before else day,
        last_day=day,
        due_day=day if verdict == "wrong" else card.due.date(),
        shared=shared,
    )


def learn(memories: dict[str, Memory], review: Review) -> None:
    for word in review.words:
        memories[word] = remember(memories.get(word), review, word)
