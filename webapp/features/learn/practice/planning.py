"""Chooses the words of a sitting, and the order in which they come."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from webapp.features.learn.practice.scopes import DUE, NEW, Scope
from webapp.features.learn.practice.sitting import Queued, Rest, Sitting, WordState
from webapp.questions.exercises import exercises_for, words_needed
from webapp.questions.memory import TYPING_LEVEL, Memory
from webapp.questions.syllabus import Item, items, practice_course, practice_topics

NEW_A_DAY = 20
NEW_A_SITTING = 5
NEW_IN_A_SHORT_LIST = 8
REVIEWS_A_SITTING = 12
SHORTEST_SITTING = 8
# Past this many due words, new ones wait.
BACKLOG = 36

Memories = Mapping[str, Memory]


class Outlook(NamedTuple):
    due: list[Item]
    # How many new words today's practice will still bring, and how many the course holds.
    allowed: int
    unmet: int
    rest: Rest

    @property
    def new_words_wait(self) -> bool:
        return self.unmet > 0 and len(self.due) > BACKLOG


def outlook(memories: Memories, today: date) -> Outlook:
    # A word that has left the content keeps its history, and is never due.
    due_days = {word: memory.due_day for word, memory in memories.items() if word in items()}
    due = sorted((word for word in due_days if due_days[word] <= today), key=due_days.__getitem__)
    unmet = sum(item.id not in memories for item in practice_course())
    met_today = sum(0 <= (memory.first_day - today).days <= 1 for memory in memories.values())
    tomorrow = today + timedelta(days=1)
    later = [day for day in due_days.values() if day > today]
    back = tomorrow if unmet else min(later, default=tomorrow)
    return Outlook(
        due=[items()[word] for word in due],
        allowed=0 if len(due) > BACKLOG else max(0, min(unmet, NEW_A_DAY - met_today)),
        unmet=unmet,
        rest=Rest(days=(back - today).days, more_new=unmet > 0),
    )


def plan_sitting(
    scope: Scope, memories: Memories, today: date, to_come: Sequence[str] = ()
) -> Sitting:
    """`to_come` is what the last sitting left of this list. With none, the list starts afresh."""
    sitting = Sitting(secrets.token_urlsafe(9), scope)
    ahead = outlook(memories, today)
    members = Scope(words=tuple(to_come)).members() if to_come else ()
    members = members or scope.members() or practice_course()
    unmet = list({item.id: item for item in _unmet(members, memories, scope)}.values())
    in_reach = items().values() if scope == Scope(DUE) else members
    met = _neediest([item for item in in_reach if item.id in memories], memories, sitting.id)
    if scope == Scope(DUE):
        old = ahead.due[:REVIEWS_A_SITTING]
        room = NEW_A_SITTING - len(old) // 4
        new = unmet[: min(room, ahead.allowed) if met else room]
        if not (old or new):
            old, sitting.rest = met[:SHORTEST_SITTING], ahead.rest
    elif scope.words:
        new = unmet if len(unmet) <= NEW_IN_A_SHORT_LIST else unmet[:NEW_A_SITTING]
        old = met[: REVIEWS_A_SITTING - len(new)]
        sitting.to_come = tuple(item.id for item in members if item not in (*old, *new))
        sitting.left = len(sitting.to_come)
    else:
        new = unmet[:NEW_A_SITTING]
        wanted = [item for item in met if scope.focus or item in ahead.due]
        old = [] if scope.topic == NEW else wanted[: REVIEWS_A_SITTING - len(new)]
        if not new:
            old += [item for item in met if item not in old][: max(0, SHORTEST_SITTING - len(old))]
        if scope.topic in practice_topics():
            sitting.left = sum(item.id not in memories and item not in new for item in members)
    # Two more words stand by, to come between a miss and its second try.
    spare = [item for item in met if item not in old][:2]
    known = {*memories, *(item.id for item in new)}
    for item in (*old, *new, *spare):
        level = memories[item.id].level if item.id in memories else 0
        sitting.words[item.id] = WordState(level, known.issuperset(words_needed(item)))
    Random(sitting.id).shuffle(old)
    sitting.queue = _in_order(old, new, sitting)
    return sitting


def _unmet(members: Sequence[Item], memories: Memories, scope: Scope) -> Iterator[Item]:
    for item in members:
        offered = exercises_for(item) if scope.focus else []
        in_focus = (one for one in offered if one.topic == scope.focus)
        needed = [word for exercise in in_focus for word in exercise.needs(item)]
        for word in (*item.needs, *needed, item.id):
            if word not in memories:
                yield items()[word]


def _neediest(met: list[Item], memories: Memories, seed: str) -> list[Item]:
    """Those asked longest ago and least often first, so that extra sittings go round them all."""
    chance = Random(seed)

    def need(item: Item) -> tuple[bool, date, float]:
        memory = memories[item.id]
        rights = memory.answers - memory.misses
        return memory.due_day > memory.last_day, memory.last_day, rights + 2 * chance.random()

    return sorted(met, key=need)


def _in_order(old: list[Item], new: list[Item], sitting: Sitting) -> list[Queued]:
    """Reviews first. Each new word is then shown, and asked at growing distances."""
    timed: list[tuple[float, Queued]] = []
    for place, item in enumerate(old):
        timed.append((place - len(old), Queued(item.id)))
        if sitting.words[item.id].level < TYPING_LEVEL or len(old) + len(new) == 1:
            timed.append((place - len(old) + 5.5, Queued(item.id)))
    for place, item in enumerate(new):
        timed.append((3 * place, Queued(item.id, learn=True)))
        # A card is made of words already met, so it needs less drilling.
        distances = (4, 10) if item.kind == "card" and len(new) > 3 else (4, 8, 14)
        timed += [(3 * place + distance, Queued(item.id)) for distance in distances]
    return [step for _, step in sorted(timed, key=lambda pair: pair[0])]
