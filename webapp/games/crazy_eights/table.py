"""The table of Crazy Eights: each hand by suit, the stock, the pile, and any called suit."""

from webapp.cards.layout import Layout, Sign, Zone, pile_spot, sign_zone, spread
from webapp.cards.pack import PACK
from webapp.cards.position import Position, Travels
from webapp.cards.wording import SuitName, line
from webapp.games.crazy_eights.moves import PILE, STOCK


def lay_out(seen: Position, travels: Travels) -> Layout:
    near, *far = (spread(seen, seat, travels, PACK.index) for seat in seen.seats)
    middle = [
        Zone("pile", name, (pile_spot(seen, place, name, travels),))
        for place, name in ((STOCK, line("stock")), (PILE, line("pile")))
    ]
    if called := seen.notes.get("suit"):
        middle.append(sign_zone(line("suit"), Sign(called, SuitName(called))))
    return (*far, *middle, near)
