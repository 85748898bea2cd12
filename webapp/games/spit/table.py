"""The table of Spit."""

from webapp.cards.layout import Layout, Zone, pile_spot
from webapp.cards.position import Position, Seat, Travels
from webapp.cards.wording import line
from webapp.games.racing.table import centre_zones, numbered
from webapp.games.spit.rounds import SPIT_CARDS, stocks_of


def _seat(seen: Position, player: Seat, travels: Travels) -> list[Zone]:
    spit_cards = pile_spot(seen, SPIT_CARDS[player], line("spit cards"), travels)
    stocks = tuple(
        pile_spot(seen, place, line("stock %(number)s", number=number), travels)
        for number, place in enumerate(stocks_of(seen, player), 1)
    )
    return [
        Zone("pile", spit_cards.name, (spit_cards,), player),
        Zone("row", line("stocks"), numbered(stocks), player),
    ]


def lay_out(seen: Position, travels: Travels) -> Layout:
    return (*_seat(seen, "b", travels), *centre_zones(seen, travels), *_seat(seen, "a", travels))
