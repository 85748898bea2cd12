"""Lays cards out on paper."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from webapp.learning.syllabus import Item

Thing = TypeVar("Thing")

FLASHCARD_COLUMNS, FLASHCARD_ROWS = 2, 5


class Leaf(NamedTuple):
    """The two sides of one piece of paper, each in reading order. None is a blank card."""

    front: list[Item | None]
    back: list[Item | None]


def _groups(things: Sequence[Thing], size: int) -> list[list[Thing]]:
    return [list(things[start : start + size]) for start in range(0, len(things), size)]


def flashcard_leaves(items: Sequence[Item]) -> list[Leaf]:
    """Turning the paper on its long edge swaps left and right, so each row of backs is reversed."""
    per_leaf = FLASHCARD_COLUMNS * FLASHCARD_ROWS
    padded = [*items, *[None] * (-len(items) % per_leaf)]
    return [
        Leaf(front, [item for row in _groups(front, FLASHCARD_COLUMNS) for item in reversed(row)])
        for front in _groups(padded, per_leaf)
    ]
