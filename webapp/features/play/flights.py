"""The cards that changed places in a turn, in order, so that each can be seen to travel."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.cards.pack import HIDDEN, Card
from webapp.cards.position import Place, Step, Travels


class Flight(NamedTuple):
    source: Place
    target: Place
    card: Card


def flights(steps: Sequence[Step]) -> list[Flight]:
    """`steps` are views. A card flies face up only if it is still in sight after them all."""
    in_sight = {
        card for step in steps[-1:] for pile in step.position.table.values() for card in pile
    }
    return [
        Flight(source, target, card if card in in_sight else HIDDEN)
        for step in steps
        for source, target in step.travels
        for card in step.position.table[target][-1:]
    ]


def arrivals(steps: Sequence[Step]) -> Travels:
    """Those travels whose card has not gone on somewhere else."""
    travels: list[tuple[Place, Place]] = []
    for step in steps:
        left = {source for source, _ in step.travels}
        travels = [*(one for one in travels if one[1] not in left), *step.travels]
    return tuple(travels)
