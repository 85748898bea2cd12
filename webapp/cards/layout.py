"""A table as it is drawn: labelled zones, from the far side to the near."""

from collections.abc import Callable
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from webapp.cards.pack import HIDDEN, Card, Pile
from webapp.cards.position import HAND, Place, Position, Seat, Travels
from webapp.cards.wording import Wording, line


class Sign(NamedTuple):
    """A suit's letter, a rank or a number, drawn with no card."""

    drawn: str
    name: Wording
    sends: str = ""  # as a button, if that is not what is drawn

    @property
    def value(self) -> str:
        return self.sends or self.drawn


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
    sign: Sign | None = None  # instead of cards
    order: int = 0  # in which its card was played

    @property
    def is_face_up(self) -> bool:
        return self.top not in (None, HIDDEN)


class Zone(NamedTuple):
    """Zones that follow each other and have one owner are drawn side by side."""

    # "ranks" is a hand of any size, with one spot for each rank. "sets" have been laid down.
    # "spread" is a hand of any size, with one spot for each card. A "trick" has one for each seat.
    kind: Literal["pile", "row", "hand", "ranks", "sets", "spread", "trick", "sign"]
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


def spread(seen: Position, seat: Seat, travels: Travels, order: Callable[[Card], int]) -> Zone:
    """A hand that is in view is sorted by `order`. Any other is one pile."""
    place, name = HAND[seat], line("hand")
    if HIDDEN in seen.table[place] or not seen.table[place]:
        return Zone("spread", name, (pile_spot(seen, place, name, travels),), seat)
    spots = sorted(hand_spots(seen, place, name, travels), key=lambda spot: order(spot.key))
    return Zone("spread", name, tuple(spots), seat)


def sign_zone(label: Wording, sign: Sign) -> Zone:
    return Zone("sign", label, (Spot("sign", "sign", label, sign=sign),))


def from_seat(layout: Layout, near: Seat) -> Layout:
    """A game lays its table out for the first seat. This turns it round until `near` is there."""
    seats = sorted({zone.owner for zone in layout if zone.owner})
    first = seats.index(near)
    sitter = dict(zip(seats, seats[first:] + seats[:first], strict=True))
    turned: list[Zone] = []
    for owner, zones in groupby(layout, lambda zone: zone.owner):
        turned += [zone for zone in layout if zone.owner == sitter[owner]] if owner else zones
    return tuple(
        zone._replace(spots=zone.spots[first:] + zone.spots[:first])
        if zone.kind == "trick"
        else zone
        for zone in turned
    )
