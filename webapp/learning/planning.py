"""Chooses the words of a sitting, and the order in which they come."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from webapp.learning import instructions
from webapp.learning.memory import TYPING_LEVEL, Memory
from webapp.learning.scopes import DUE, NEW, Scope
from webapp.learning.sitting import Rest, Sitting, Step, Word
from webapp.learning.syllabus import Item, course, items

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
    # How many new words today's allowance still holds, and how many the course does.
    allowed: int
    unmet: int
    rest: Rest


def outlook(memories: Memories, today: date) -> Outlook:
    # A word that has left the content keeps its history, and is never due.
    due_days = {word: memory.due_day for word, memory in memories.items() if word in items()}
    due = sorted((word for word in due_days if due_days[word] <= today), key=due_days.__getitem__)
    unmet = sum(item.id not in memories for item in course())
    met_today = sum(0 <= (memory.first_day - today).days <= 1 for memory in memories.values())
    tomorrow = today + timedelta(days=1)
    later = [day for day in due_days.values() if day > today]
    back = tomorrow if unmet else min(later, default=tomorrow)
    return Outlook(
        due=[items()[word] for word in due],
        allowed=max(0, min(unmet, NEW_A_DAY - met_today)),
        unmet=unmet,
        rest=Rest(days=(back - today).days, more_new=unmet > 0),
    )


def plan_sitting(scope: Scope, memories: Memories, today: date) -> Sitting:
    sitting = Sitting(secrets.token_urlsafe(9), scope)
    ahead = outlook(memories, today)
    members = scope.members() or course()
    unmet = list({item.id: item for item in _unmet(members, memories, scope)}.values())
    in_reach = items().values() if scope == Scope(DUE) else members
    met = _neediest([item for item in in_reach if item.id in memories], memories, sitting.id)
    if scope == Scope(DUE):
        old = ahead.due[:REVIEWS_A_SITTING]
        room = 0 if len(ahead.due) > BACKLOG else NEW_A_SITTING - len(old) // 4
        new = unmet[: min(room, ahead.allowed) if met else room]
        if not (old or new):
            old, sitting.rest = met[:SHORTEST_SITTING], ahead.rest
    else:
        short_list = scope.words and len(unmet) <= NEW_IN_A_SHORT_LIST
        new = unmet if short_list else unmet[:NEW_A_SITTING]
        wanted = [item for item in met if scope.words or scope.focus or item in ahead.due]
        old = [] if scope.topic == NEW else wanted[: REVIEWS_A_SITTING - len(new)]
        if not new:
            old += [item for item in met if item not in old][: max(0, SHORTEST_SITTING - len(old))]
    # Two more words stand by, to come between a miss and its second try.
    spare = [item for item in met if item not in old][:2]
    known = {*memories, *(item.id for item in new)}
    for item in (*old, *new, *spare):
        needed = instructions.words_needed(item)
        level = memories[item.id].level if item.id in memories else 0
        sitting.words[item.id] = Word(level, needed is not None and known.issuperset(needed))
    Random(sitting.id).shuffle(old)
    sitting.queue = _in_order(old, new, sitting)
    return sitting


def _unmet(members: Sequence[Item], memories: Memories, scope: Scope) -> Iterator[Item]:
    for item in members:
        needed = instructions.words_needed(item) if scope.focus == "instruction" else None
        for word in (*item.needs, *(needed or ()), item.id):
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


def _in_order(old: list[Item], new: list[Item], sitting: Sitting) -> list[Step]:
    """Reviews first. Each new word is then shown, and asked at growing distances."""
    timed: list[tuple[float, Step]] = []
    for place, item in enumerate(old):
        timed.append((place - len(old), Step(item.id)))
        if sitting.words[item.id].level < TYPING_LEVEL or len(old) + len(new) == 1:
            timed.append((place - len(old) + 5.5, Step(item.id)))
    for place, item in enumerate(new):
        timed.append((3 * place, Step(item.id, learn=True)))
        # A card is made of words already met, so it needs less drilling.
        distances = (4, 10) if item.kind == "card" and len(new) > 3 else (4, 8, 14)
        timed += [(3 * place + distance, Step(item.id)) for distance in distances]
    return [step for _, step in sorted(timed, key=lambda pair: pair[0])]
