"""What a learner's memories and reviews add up to."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from webapp.questions.memory import TYPING_LEVEL, Memory, Standing, standing
from webapp.questions.syllabus import Item, items, practice_topics

DAYS_BACK = 14
DAYS_AHEAD = 14
MOST_MISSED = 10


class Day(NamedTuple):
    date: date
    right: int
    other: int
    due: int

    @property
    def total(self) -> int:
        return self.right + self.other + self.due


class Achieved(NamedTuple):
    """What a learner has to show long before any word is known, which takes days."""

    begun: int
    typed: int
    known: int
    # What was practised today and last answered rightly or nearly.
    today: list[Item]


def achieved(memories: Mapping[str, Memory], today: date) -> Achieved:
    kept = {word: memories[word] for word in items() if word in memories}
    return Achieved(
        begun=len(kept),
        typed=sum(memory.level > TYPING_LEVEL for memory in kept.values()),
        known=sum(standing(memory) == "known" for memory in kept.values()),
        today=[
            items()[word]
            for word, memory in kept.items()
            if memory.answers and memory.last_day == today < memory.due_day
        ],
    )


def by_topic(memories: Mapping[str, Memory]) -> dict[str, Counter[Standing]]:
    """The topics that the learner has begun."""
    return {
        topic: Counter(standing(memories.get(item.id)) for item in members)
        for topic, members in practice_topics().items()
        if any(item.id in memories for item in members)
    }


def most_missed(memories: Mapping[str, Memory]) -> list[tuple[Item, Memory]]:
    missed = [
        (items()[w], memory) for w, memory in memories.items() if memory.misses and w in items()
    ]
    missed.sort(key=lambda pair: (-pair[1].misses, pair[1].answers, pair[0].id))
    return missed[:MOST_MISSED]


def calendar(
    memories: Mapping[str, Memory], verdicts: Counter[tuple[date, str]], today: date
) -> list[Day]:
    """Answers up to today, and words due from today on. What is overdue is due today."""
    due = Counter(max(memory.due_day, today) for w, memory in memories.items() if w in items())
    days = (today + timedelta(days=offset) for offset in range(-DAYS_BACK, DAYS_AHEAD + 1))
    return [
        Day(day, verdicts[day, "right"], verdicts[day, "nearly"] + verdicts[day, "wrong"], due[day])
        for day in days
    ]
