"""The parts of the table that both races have."""

from webapp.cards.layout import Spot, Zone, pile_spot
from webapp.cards.position import Position, Travels
from webapp.cards.wording import line
from webapp.games.racing.rules import LEFT, RIGHT

_CENTRES = (
    (LEFT, line("left pile"), line("left pile in the middle"), "z"),
    (RIGHT, line("right pile"), line("right pile in the middle"), "x"),
)


def centre_zones(seen: Position, travels: Travels) -> list[Zone]:
    zones = []
    for place, label, name, shortcut in _CENTRES:
        cards = seen.table[place]
        under = cards[-2] if len(cards) > 1 else None
        spot = pile_spot(seen, place, name, travels)._replace(under=under, shortcut=shortcut)
        zones.append(Zone("pile", label, (spot,)))
    return zones


def numbered(spots: tuple[Spot, ...]) -> tuple[Spot, ...]:
    """With the number keys as shortcuts."""
    return tuple(spot._replace(shortcut=str(number)) for number, spot in enumerate(spots, 1))
