"""A table as it is drawn: labelled zones, from the far side to the near."""

from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from webapp.cards.pack import HIDDEN, Card, Pile
from webapp.cards.position import Place, Position, Seat, Travels
from webapp.cards.wording import Wording


class Spot(NamedTuple):
    """Room for one card: a pile, or one position in a hand."""

    place: Place
    key: str  # what a tap here picks: the place, or in a hand the card
    name: Wording
    size: int = 0
    top: Card | None = None
    under: Card | None = None  # the card that was played on
    came_from: Place | None = None
    shortcut: str = ""
    fanned: Pile = ()  # face-up cards that show from under the top one, bottom first

    @property
    def is_face_up(self) -> bool:
        return self.top not in (None, HIDDEN)


class Zone(NamedTuple):
    """Zones that follow each other and have one owner are drawn side by side."""

    # "ranks" is a hand of any size, with one spot for each rank. "sets" have been laid down.
    kind: Literal["pile", "row", "hand", "ranks", "sets"]
    label: Wording
    spots: tuple[Spot, ...]
    owner: Seat | None = None


Layout: TypeAlias = tuple[Zone, ...]


def _origin(place: Place, travels: Travels) -> Place | None:
    return {target: source for source, target in travels}.get(place)


def pile_spot(seen: Position, place: Place, name: Wording, travels: Travels) -> Spot:
    cards = seen.table[place]
    if not cards:
        return Spot(place, place, name)
    return Spot(place, place, name, len(cards), cards[-1], came_from=_origin(place, travels))


def hand_spots(
    seen: Position, place: Place, name: Wording, travels: Travels, room: int = 0
) -> tuple[Spot, ...]:
    """One spot for each card, and empty ones up to `room`. The last card is the newest."""
    cards, origin = seen.table[place], _origin(place, travels)
    held = (
        Spot(place, card, name, 1, card, came_from=origin if number == len(cards) else None)
        for number, card in enumerate(cards, 1)
    )
    return (*held, *[Spot(place, "", name)] * (room - len(cards)))


def from_seat(layout: Layout, near: Seat) -> Layout:
    """A game lays its table out for the first seat. This turns it round until `near` is there."""
    seats = sorted({zone.owner for zone in layout if zone.owner})
    first = seats.index(near)
    sitter = dict(zip(seats, seats[first:] + seats[:first], strict=True))
    turned: list[Zone] = []
    for owner, zones in groupby(layout, lambda zone: zone.owner):
        turned += [zone for zone in layout if zone.owner == sitter[owner]] if owner else zones
    return tuple(turned)
