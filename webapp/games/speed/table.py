"""The table of Speed."""

from webapp.cards.layout import Layout, Zone, hand_spots, pile_spot
from webapp.cards.position import HAND, Position, Seat, Travels
from webapp.cards.wording import line
from webapp.games.racing.table import centre_zones, numbered
from webapp.games.speed.moves import HAND_SIZE, SIDES, STOCK


def _seat(seen: Position, player: Seat, travels: Travels) -> list[Zone]:
    stock = pile_spot(seen, STOCK[player], line("stock"), travels)._replace(shortcut="d")
    hand = hand_spots(seen, HAND[player], line("hand"), travels, HAND_SIZE)
    return [
        Zone("pile", stock.name, (stock,), player),
        Zone("hand", line("hand"), numbered(hand), player),
    ]


def lay_out(seen: Position, travels: Travels) -> Layout:
    names = (line("left side pile"), line("right side pile"))
    left, right = (
        Zone("pile", line("side"), (pile_spot(seen, side, name, travels),))
        for side, name in zip(SIDES, names, strict=True)
    )
    middle = (left, *centre_zones(seen, travels), right)
    return (*_seat(seen, "b", travels), *middle, *_seat(seen, "a", travels))
