"""The wrong options of a question: like the right one, and never right themselves."""

from collections.abc import Callable, Iterable

from webapp.questions.exercises.parts import Draw
from webapp.questions.marking import mark_word, neighbours_of
from webapp.questions.marking.english import meanings_of
from webapp.questions.marking.wordings import key_of, senses_of
from webapp.questions.question import Choice, Option
from webapp.questions.syllabus import Item, card_id, items
from webapp.texts.edition import derived
from webapp.texts.glossing.readings import GAP

OPTIONS = 4
NEAREST = 6


def among_rivals(item: Item, draw: Draw, show: Callable[[Item], Option]) -> Choice:
    if item.kind == "card":
        near = neighbours_of(item.picture[0], draw.chance, NEAREST)
        cards = (items()[card_id(card)] for card in near)
        rivals = list(filter(draw.allows, cards))[: OPTIONS - 1]
    else:
        pool = (
            _nearest(item, filter(draw.allows, items().values()))
            if draw.among
            else _rivals(item.id)
        )
        rivals = draw.few(pool, OPTIONS - 1)
    return draw.choice_of([show(one) for one in (item, *rivals)])


def _wordings(item: Item) -> set[str]:
    senses = senses_of(item.entry) if item.entry else []
    return {key_of(text) for sense in senses for text in (*sense.answers, *meanings_of(sense))}


def _fills(other: Item, frame: Item) -> bool:
    if frame.entry is None or GAP not in frame.name.gd:
        return False
    return mark_word(other.name.gd, frame.entry).verdict == "right"


def _distinct(item: Item, candidates: Iterable[Item]) -> Iterable[Item]:
    """Leaves out any that could also be right, or that would look like another option."""
    taken = _wordings(item)
    for other in candidates:
        if taken.isdisjoint(wordings := _wordings(other)) and not _fills(other, item):
            taken |= wordings
            yield other


def _nearest(item: Item, candidates: Iterable[Item]) -> list[Item]:
    """The few words most like this one: in its topic, of its part of speech, and near it."""
    order = {other: place for place, other in enumerate(items())}
    alike = [other for other in candidates if other.kind == item.kind]

    def distance(other: Item) -> tuple[bool, bool, int]:
        same_part = other.entry and item.entry and other.entry.pos == item.entry.pos
        apart = abs(order[other.id] - order[item.id])
        return other.topic != item.topic, item.kind == "word" and not same_part, apart

    return list(_distinct(item, sorted(alike, key=distance)[:20]))[:NEAREST]


@derived()  # one for each item at most
def _rivals(word: str) -> list[Item]:
    return _nearest(items()[word], items().values())
