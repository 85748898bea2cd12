"""The table of Cheat: each hand in order of rank, and the pile between them."""

from webapp.cards.layout import Layout, Sign, Spot, Zone, pile_spot, sign_zone, spread
from webapp.cards.pack import HIDDEN, RANKS, SUITS, Card
from webapp.cards.position import Position, Travels
from webapp.cards.wording import RankName, line
from webapp.games.cheat.moves import PILE, last_rank, open_claim, turned_up


def _by_rank(card: Card) -> int:
    return RANKS.index(card[0]) * len(SUITS) + SUITS.index(card[1])


def _middle(seen: Position, travels: Travels) -> list[Zone]:
    """The rank is not drawn while a claim waits for replies: they go by what was understood."""
    shown, rank = turned_up(seen), last_rank(seen)
    face_down = seen.with_piles({PILE: (HIDDEN,) * (len(seen.table[PILE]) - len(shown))})
    zones = [Zone("pile", line("pile"), (pile_spot(face_down, PILE, line("pile"), travels),))]
    if rank and (shown or not open_claim(seen)):
        zones.append(sign_zone(line("rank"), Sign(rank, RankName(rank))))
    if shown:
        spots = tuple(Spot(PILE, card, line("face up"), 1, card) for card in shown)
        zones.append(Zone("row", line("face up"), spots))
    return zones


def lay_out(seen: Position, travels: Travels) -> Layout:
    near, *far = (spread(seen, seat, travels, _by_rank) for seat in seen.seats)
    return (*far, *_middle(seen, travels), near)
