"""The table of Go Fish: each player's cards gathered by rank, and the stock between them."""

from webapp.cards.layout import Layout, Spot, Zone, pile_spot
from webapp.cards.pack import HIDDEN, RANKS
from webapp.cards.position import HAND, Place, Position, Seat, Travels
from webapp.cards.wording import Wording, counted_line, line
from webapp.games.go_fish.moves import SETS, STOCK, of_rank, sets_won


def _by_rank(seen: Position, place: Place, name: Wording, travels: Travels) -> tuple[Spot, ...]:
    cards = seen.table[place]
    if HIDDEN in cards:
        return (pile_spot(seen, place, name, travels),)
    origin = {target: source for source, target in travels}.get(place)
    groups = filter(None, (of_rank(cards, rank) for rank in RANKS))
    return tuple(
        Spot(
            place,
            group[-1],
            name,
            len(group),
            group[-1],
            came_from=origin if group[-1] == cards[-1] else None,
            shortcut=group[0][0].lower(),
            fanned=group[:-1],
        )
        for group in groups
    )


def _seat(seen: Position, seat: Seat, travels: Travels) -> list[Zone]:
    won = sets_won(seen, seat)
    if seen.options["set"] == 2:
        score = counted_line("%(num)s pair", "%(num)s pairs", won)
    else:
        score = counted_line("%(num)s set", "%(num)s sets", won)
    return [
        Zone("sets", score, _by_rank(seen, SETS[seat], score, travels), seat),
        Zone("ranks", line("hand"), _by_rank(seen, HAND[seat], line("hand"), travels), seat),
    ]


def lay_out(seen: Position, travels: Travels) -> Layout:
    near, *far = seen.seats
    stock = Zone("pile", line("stock"), (pile_spot(seen, STOCK, line("stock"), travels),))
    others = [zone for seat in far for zone in _seat(seen, seat, travels)]
    return (*others, stock, *_seat(seen, near, travels))
