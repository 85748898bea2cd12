"""Makes flashcards of words, and lays them out on paper."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from webapp.questions.syllabus import Item

Thing = TypeVar("Thing")

FLASHCARD_COLUMNS, FLASHCARD_ROWS = 2, 5


class Flashcard(NamedTuple):
    """Every sense of one spelling, since a front could not say which of them it asks for."""

    senses: tuple[Item, ...]

    @property
    def item(self) -> Item:
        return self.senses[0]

    @property
    def meaning(self) -> str:
        return "; ".join(dict.fromkeys(sense.name.en for sense in self.senses))


class Leaf(NamedTuple):
    """The two sides of one piece of paper, each in reading order. None is a blank card."""

    front: list[Flashcard | None]
    back: list[Flashcard | None]


def flashcards(items: Iterable[Item]) -> list[Flashcard]:
    senses: dict[str, list[Item]] = {}
    for item in items:
        senses.setdefault(item.name.gd, []).append(item)
    return [Flashcard(tuple(same)) for same in senses.values()]


def _groups(things: Sequence[Thing], size: int) -> list[list[Thing]]:
    return [list(things[start : start + size]) for start in range(0, len(things), size)]


def flashcard_leaves(cards: Sequence[Flashcard]) -> list[Leaf]:
    """Turning the paper on its long edge swaps left and right, so each row of backs is reversed."""
    per_leaf = FLASHCARD_COLUMNS * FLASHCARD_ROWS
    padded = [*cards, *[None] * (-len(cards) % per_leaf)]
    return [
        Leaf(front, [card for row in _groups(front, FLASHCARD_COLUMNS) for card in reversed(row)])
        for front in _groups(padded, per_leaf)
    ]
