"""The table of Catch the Ten: each hand by suit, the trick between them, and what each side has."""

from webapp.cards.layout import Layout, Sign, Spot, Zone, pile_spot, sign_zone, spread
from webapp.cards.names import name_of
from webapp.cards.pack import Card
from webapp.cards.position import HAND, Position, Seat, Travels
from webapp.cards.wording import SuitName, counted_line, line
from webapp.games.catch_the_ten import tricks
from webapp.games.catch_the_ten.tricks import TRICK, WON

SUITS_IN_HAND = "SHCD"  # black and red in turn


def _seat(seen: Position, seat: Seat, travels: Travels) -> tuple[Zone, Zone]:
    def order(card: Card) -> int:
        return SUITS_IN_HAND.index(card[1]) * len(tricks.ORDER) + tricks.height(seen, card)

    score = tricks.score(seen, tricks.side_of(seat))
    points = counted_line("%(num)s point", "%(num)s points", score)
    has_won = seat in WON and seen.table[WON[seat]]
    won = (pile_spot(seen, WON[seat], line("pile"), travels),) if has_won else ()
    return Zone("sets", points, won, seat), spread(seen, seat, travels, order)


def _in_trick(seen: Position, seat: Seat, travels: Travels) -> Spot:
    number, trick = tricks.players_of_trick(seen).index(seat), seen.table[TRICK]
    if number >= len(trick):
        return Spot(TRICK, "", name_of(seen, seat))
    card, origin = trick[number], HAND[seat] if (HAND[seat], TRICK) in travels else None
    return Spot(TRICK, card, name_of(seen, seat), 1, card, came_from=origin, order=number + 1)


def lay_out(seen: Position, travels: Travels) -> Layout:
    near, *far = (_seat(seen, seat, travels) for seat in seen.seats)
    trumps = Sign(tricks.trumps(seen), SuitName(tricks.trumps(seen)))
    trick = tuple(_in_trick(seen, seat, travels) for seat in seen.seats)
    middle = sign_zone(line("the strongest suit"), trumps), Zone("trick", line("The middle"), trick)
    return (*(zone for zones in far for zone in zones), *middle, *near)
