"""What a seat may see. Nothing else decides it. A watcher is given no seats."""

from functools import lru_cache
from types import MappingProxyType

from msgspec.structs import replace

from webapp.cards.pack import HIDDEN, Pile, is_face_up
from webapp.cards.position import HAND, Position, Seat, Step


@lru_cache(maxsize=256)  # a move leaves most piles as they were
def _as_seen(pile: Pile) -> Pile:
    return tuple([card if is_face_up(card) else HIDDEN for card in pile])


def view(position: Position, *seats: Seat) -> Position:
    """Blanks every face-down card, every hand but those of `seats`, and the deal's number, from
    which the rest could be worked out."""
    table = dict(zip(position.table, map(_as_seen, position.table.values()), strict=True))
    for seat, hand in HAND.items():
        if hand in table and seat not in seats:
            table[hand] = (HIDDEN,) * len(table[hand])
    return replace(position, deal=0, table=MappingProxyType(table))


def view_of_step(step: Step, *seats: Seat) -> Step:
    """The move names only those of its cards that were in view before it or after it."""
    before, after = view(step.before, *seats), view(step.position, *seats)
    shown = {card for seen in (before, after) for pile in seen.table.values() for card in pile}
    cards = tuple(card if card in shown else HIDDEN for card in step.move.cards)
    return step._replace(move=replace(step.move, cards=cards), before=before, position=after)
