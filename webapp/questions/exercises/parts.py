"""An exercise is one way to make a question about an item."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from webapp.questions.question import Choice, Option, Question
from webapp.questions.syllabus import Item, Kind


class Draw(NamedTuple):
    """What settles all that an exercise leaves open."""

    chance: Random
    # The only ids that wrong options, spare tiles and a dealt hand may use, if any are given.
    among: Collection[str] = ()
    # In an exchange, the id of the phrase that is said or that is the answer.
    saying: str = ""

    def allows(self, item: Item) -> bool:
        """A card may be used by those who have its rank and suit."""
        has_parts = bool(item.needs) and all(word in self.among for word in item.needs)
        return not self.among or item.id in self.among or has_parts

    def few(self, pool: list[Item], most: int) -> list[Item]:
        return self.chance.sample(pool, min(most, len(pool)))

    def choice_of(self, options: list[Option]) -> Choice:
        return Choice(tuple(self.chance.sample(options, len(options))))


MakeQuestion = Callable[[Item, Draw], Question]


class Exercise(NamedTuple):
    name: str
    ask: MakeQuestion
    # Whether it can be asked of an item at all. A lesson may ask it of any that it fits.
    fits: Callable[[Item], bool]
    # For each kind of item, the levels at which practice offers it.
    levels: Mapping[Kind, Collection[int]]
    # The other words that must have been met first.
    needs: Callable[[Item], tuple[str, ...]] = lambda item: ()
    # The topic that concentrates on it.
    topic: str = ""

    def question(self, item: Item, draw: Draw) -> Question:
        return replace(self.ask(item, draw), exercise=self.name)
